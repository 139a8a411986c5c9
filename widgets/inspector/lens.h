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

/// One of `count` items. A scalar counts as the first, as a link's `com` does.
inline Lens item_lens(std::size_t index, std::size_t count = 2) {
    const auto as_items = [count](const Value& whole) {
        List items = whole.is_list() ? whole.list() : List{whole};
        items.resize(count);
        return items;
    };
    return {[=](const Value& whole) { return as_items(whole)[index]; },
            [=](const Value& whole, const Value& piece) {
                List items = as_items(whole);
                items[index] = piece;
                if (std::ranges::all_of(items, &Value::empty)) return Value();
                std::ranges::replace(items, Value(), Value(0));
                return Value(items);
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

/// What `inner` reaches within what `outer` does.
inline Lens nested_lens(const Lens& outer, const Lens& inner) {
    return {
        [=](const Value& whole) { return inner.get(outer.get(whole)); },
        [=](const Value& whole, const Value& piece) { return outer.put(whole, inner.put(outer.get(whole), piece)); }};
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
