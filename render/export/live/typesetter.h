#pragma once

#include <map>
#include <set>

#include "core/base/message.h"
#include "core/derivation/math/prose.h"
#include "core/model/value.h"
#include "render/typeset/formula_layout.h"

namespace oscilla {

/// Values that are stored once, however often they occur.
class ValuePool {
public:
    /// Its index.
    int add(Value value);

    [[nodiscard]] const List& values() const { return values_; }
    /// Of their JSON.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    List values_;
    std::map<std::string, int> indices_;
    std::size_t bytes_ = 0;
};

/// Sets mathematics for the live page, in the forms of resources/web/live/content.d.ts. A formula is cut where a line
/// may break, and the browser fills the lines, so it suits any width. Lengths are thousandths of an em.
class LiveTypesetter {
public:
    /// Its index among `formulas`.
    int formula(const Math& shown);
    /// A spelled message, with the names in it as formulas.
    Value sentence(const Message& message);
    /// What a lecturer has typed, paragraph by paragraph.
    Value prose(const std::string& text) { return prose(read_prose(text)); }
    Value prose(const Prose& text);

    [[nodiscard]] const ValuePool& formulas() const { return formulas_; }
    /// The outlines of all that was set so far, and of the letters that labels are made of. So the page needs no font.
    Value font();

private:
    Value passage(const std::vector<Math>& pieces);
    Value chunk(const typeset::Box& box, double gap);

    typeset::MathMetrics metrics_;
    ValuePool formulas_;
    std::set<quint32> glyphs_;
};

}  // namespace oscilla
