// The three functions that resources/web/live/worker.js calls, and no more: all else is ordinary code in core/live.

#include <string>

#include "core/base/language.h"
#include "core/live/engine.h"
#include "core/model/json.h"

namespace {

struct Exchange {
    oscilla::live::Engine engine;
    std::string request;
    std::string reply;
    std::vector<double> numbers;
};

Exchange& exchange() {
    static Exchange only;
    return only;
}

}  // namespace

/// Where to write a request of that many bytes.
extern "C" char* request_room(std::size_t size) {
    exchange().request.resize(size);
    return exchange().request.data();
}

/// Answers that request. Gives the JSON, which ends with a zero byte and lasts until the next call.
extern "C" const char* answer() {
    Exchange& own = exchange();
    oscilla::set_translator(
        [](const char* /*context*/, const char* english) { return exchange().engine.translated(english); });
    oscilla::live::Reply reply = own.engine.answer(own.request);
    reply.fields.set("count", static_cast<int>(reply.numbers.size()));
    own.numbers = std::move(reply.numbers);
    own.reply = oscilla::write_json(std::move(reply.fields));
    return own.reply.c_str();
}

/// The `count` numbers of that answer.
extern "C" const double* answer_numbers() { return exchange().numbers.data(); }
