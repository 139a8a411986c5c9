#pragma once

#include <QCoreApplication>

#include "core/base/message.h"

namespace oscilla {

inline QString message_text(const Message& message) { return QString::fromStdString(spell(message)); }

}  // namespace oscilla
