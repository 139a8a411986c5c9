#pragma once

#include <QByteArray>
#include <optional>

#include "core/base/message.h"

namespace oscilla {

/// Why this program can write no live page, if it was built without the engine.
std::optional<Message> missing_live_engine();

/// The same for every page: the engine, its German messages and the page's script. Throws `Error` if it is missing.
QByteArray live_script();

/// A file of resources/web/live, as it is compiled in.
QByteArray live_file(const char* name);

/// Deflated, in base 64.
QByteArray packed_text(const QByteArray& bytes);

}  // namespace oscilla
