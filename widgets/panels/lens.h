#pragma once

#include <algorithm>
#include <functional>

#include "core/model/value.h"

namespace oscilla {

/// How a row reaches its value within a field's: a pair's item or a record's member, or all of it.
struct Lens {
    std::function<Value(const Value& whole)> get = [](const Value& whole) { return whole; };
    std::function<Value(const Value& whole, const Value& piece)> put = [](const Value&, const Value& piece) {
        return piece;
    };
};

/// A scalar counts as the first of the pair, as a link's `com` does.
inline Lens item_lens(std::size_t index) {
    const auto as_pair = [](const Value& whole) {
        return whole.is_list() ? List{whole.item(0), whole.item(1)} : List{whole, Value()};
    };
    return {[=](const Value& whole) { return as_pair(whole)[index]; },
            [=](const Value& whole, const Value& piece) {
                List pair = as_pair(whole);
                pair[index] = piece;
                if (pair[0].empty() && pair[1].empty()) return Value();
                std::ranges::replace(pair, Value(), Value(0));
                return Value(pair);
            }};
}

inline Lens member_lens(const std::string& key, const Lens& inner = {}) {
    return {[=](const Value& whole) { return inner.get(whole[key]); },
            [=](const Value& whole, const Value& piece) {
                Record record = whole.record();
                record.set(key, inner.put(whole[key], piece));
                return Value(record);
            }};
}

/// One entry of a list.
inline Lens entry_lens(std::size_t index, const Lens& inner) {
    return {[=](const Value& whole) { return inner.get(whole.item(index)); },
            [=](const Value& whole, const Value& piece) {
                List entries = whole.list();
                if (index < entries.size()) entries[index] = inner.put(entries[index], piece);
                return Value(entries);
            }};
}

}  // namespace oscilla
