#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/vector2.h"

namespace oscilla {

class Value;
struct Member;
using List = std::vector<Value>;

/// Named values in file order.
class Record {
public:
    Record() = default;
    Record(std::initializer_list<Member> members);

    [[nodiscard]] const Member* find(std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }
    /// The empty value where there is no such key.
    [[nodiscard]] const Value& operator[](std::string_view key) const;
    /// Setting the empty value removes the key.
    void set(std::string_view key, Value value);

    [[nodiscard]] const std::vector<Member>& members() const { return members_; }
    [[nodiscard]] std::vector<Member>& members() { return members_; }
    bool operator==(const Record& other) const;

private:
    std::vector<Member> members_;
};

/// What a field of a model file holds, exactly as written: a faulty one can be shown, mended and saved again.
/// Asking for the wrong kind gives an empty result.
class Value {
public:
    // NOLINTBEGIN(google-explicit-constructor): documents are written as literals
    Value() = default;
    Value(bool flag);
    Value(double number);
    Value(int number);
    Value(const char* text);
    Value(std::string text);
    Value(List list);
    Value(Record record);
    Value(Vec2 pair);
    // NOLINTEND(google-explicit-constructor)

    [[nodiscard]] bool empty() const { return content_.index() == 0; }
    [[nodiscard]] bool is_flag() const { return std::holds_alternative<bool>(content_); }
    [[nodiscard]] bool is_number() const { return std::holds_alternative<double>(content_); }
    [[nodiscard]] bool is_text() const { return std::holds_alternative<std::string>(content_); }
    [[nodiscard]] bool is_list() const { return std::holds_alternative<List>(content_); }
    [[nodiscard]] bool is_record() const { return std::holds_alternative<Record>(content_); }

    [[nodiscard]] bool flag(bool otherwise = false) const { return is_flag() ? std::get<bool>(content_) : otherwise; }
    [[nodiscard]] double number(double otherwise = 0) const {
        return is_number() ? std::get<double>(content_) : otherwise;
    }
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] const List& list() const;
    [[nodiscard]] const Record& record() const;
    [[nodiscard]] const Value& operator[](std::string_view key) const { return record()[key]; }
    [[nodiscard]] const Value& item(std::size_t index) const;

    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, bool, double, std::string, List, Record> content_;
};

struct Member {
    std::string key;
    Value value;
    int line = 0;  ///< in the file it was read from; no part of the content

    bool operator==(const Member& other) const { return key == other.key && value == other.value; }
};

}  // namespace oscilla
