#include "core/live/engine.h"

#include <utility>

#include "core/live/queries.h"
#include "core/model/json.h"

namespace oscilla::live {

std::string Engine::translated(const char* english) const {
    const auto found = catalogue_.find(english);
    return found == catalogue_.end() ? english : found->second;
}

Session& Engine::session() {
    if (!session_) session_ = std::make_unique<Session>(model_.value(), -1);
    return *session_;
}

void Engine::obey(const Value& command, Reply& reply) {
    const std::string& name = command["do"].text();
    if (name == "open") {
        session_.reset();
        model_.emplace(command["model"]);
    } else if (name == "language") {
        catalogue_.clear();
        for (const Value& entry : command["catalogue"].list()) catalogue_[entry.item(0).text()] = entry.item(1).text();
    } else if (name == "step") {
        session_ = std::make_unique<Session>(model_.value(), static_cast<int>(command["index"].number(-1)));
    } else if (name == "table") {
        answer_table(model_.value(), command, reply);
    } else if (name == "linear") {
        answer_linear(model_.value(), command, reply);
    } else if (name == "read") {
        reply.fields.set("number", read_answer(command["text"].text(), command["unit"].text()));
    } else if (name == "show") {
        session().show(command, reply);
    } else {
        session().obey(command, reply);
    }
}

Reply Engine::answer(std::string_view request) {
    Reply reply;
    List results;
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const std::bad_alloc&) {
            reply.fields = {{"error", spell(say("the browser has too little memory for this."))}};
        } catch (const std::exception& error) {
            reply.fields = {{"error", error.what()}};
        }
    };
    Value commands;
    attempt([&] { commands = read_json(request); });
    if (commands.empty()) results.emplace_back(std::exchange(reply.fields, {}));
    for (const Value& command : commands.list()) {
        attempt([&] { obey(command, reply); });
        results.emplace_back(std::exchange(reply.fields, {}));
    }
    reply.fields.set("results", std::move(results));
    return reply;
}

}  // namespace oscilla::live
