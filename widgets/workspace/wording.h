#pragma once

#include <QString>

#include "core/base/message.h"

/// Core's messages in the user's language.
namespace oscilla {

QString translated(const Message& message);
/// With its place, as a sentence.
QString translated(const Problem& problem);
/// The cause alone, as a sentence, for where the place is in plain sight.
QString cause_of(const Problem& problem);

/// Text for a tooltip, where Qt would otherwise take users' `<b>` for markup. It is wrapped into lines.
QString as_tooltip(const QString& text);

}  // namespace oscilla
