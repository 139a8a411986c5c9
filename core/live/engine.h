#pragma once

#include <map>

#include "core/live/session.h"

namespace oscilla::live {

/// All that the live page's script talks to. It knows no browser, so it runs and is tested in the program too.
class Engine {
public:
    /// Takes a JSON list of the commands in resources/web/live/protocol.d.ts, and gives a result for each. One that is
    /// refused has an `error`, and the others are still obeyed.
    Reply answer(std::string_view request);

    /// In the language that the page last sent.
    [[nodiscard]] std::string translated(const char* english) const;

private:
    void obey(const Value& command, Reply& reply);
    Session& session();

    std::map<std::string, std::string, std::less<>> catalogue_;
    std::optional<Model> model_;
    std::unique_ptr<Session> session_;
};

}  // namespace oscilla::live
