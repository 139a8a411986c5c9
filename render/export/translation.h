#pragma once

#include <QCoreApplication>

#include "core/base/message.h"

namespace oscilla {

/// A `Translator` that gives core's messages in the user's language.
inline std::string from_core_catalogue(const char* id) { return QCoreApplication::translate("core", id).toStdString(); }

inline QString message_text(const Message& message) {
    return QString::fromStdString(spell(message, from_core_catalogue));
}

}  // namespace oscilla
