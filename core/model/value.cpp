#include "core/model/value.h"

#include <algorithm>

namespace oscilla {
namespace {

template <class T>
const T& nothing() {
    static const T empty{};
    return empty;
}

}  // namespace

Record::Record(std::initializer_list<Member> members) : members_(members) {}

const Member* Record::find(std::string_view key) const {
    const auto found = std::ranges::find(members_, key, &Member::key);
    return found == members_.end() ? nullptr : &*found;
}

const Value& Record::operator[](std::string_view key) const {
    const Member* member = find(key);
    return member != nullptr ? member->value : nothing<Value>();
}

void Record::set(std::string_view key, Value value) {
    const auto found = std::ranges::find(members_, key, &Member::key);
    if (found == members_.end()) {
        if (!value.empty()) members_.push_back({std::string(key), std::move(value)});
    } else if (value.empty()) {
        members_.erase(found);
    } else {
        found->value = std::move(value);
    }
}

bool Record::operator==(const Record& other) const { return members_ == other.members_; }

// These need `Member` to be complete, which it is not yet inside the class.
Value::Value(bool flag) : content_(flag) {}
Value::Value(double number) : content_(number) {}
Value::Value(int number) : content_(static_cast<double>(number)) {}
Value::Value(const char* text) : content_(std::string(text)) {}
Value::Value(std::string text) : content_(std::move(text)) {}
Value::Value(List list) : content_(std::move(list)) {}
Value::Value(Record record) : content_(std::move(record)) {}
Value::Value(Vec2 pair) : content_(List{pair.x, pair.y}) {}

const std::string& Value::text() const { return is_text() ? std::get<std::string>(content_) : nothing<std::string>(); }
const List& Value::list() const { return is_list() ? std::get<List>(content_) : nothing<List>(); }
const Record& Value::record() const { return is_record() ? std::get<Record>(content_) : nothing<Record>(); }
const Value& Value::item(std::size_t index) const { return index < list().size() ? list()[index] : nothing<Value>(); }
bool Value::operator==(const Value& other) const { return content_ == other.content_; }

}  // namespace oscilla
