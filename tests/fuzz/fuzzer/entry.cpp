#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <random>
#include <vector>

#include "core/base/message.h"
#include "core/model/json.h"
#include "tests/fuzz/readers.h"

namespace oscilla::test {
namespace {

std::string_view chosen_reader() {
    static const char* const name = std::getenv("OSCILLA_READER");
    return name != nullptr ? name : "";
}

void gather(const Value& value, std::vector<const Value*>& all) {
    all.push_back(&value);
    for (const Value& item : value.list()) gather(item, all);
    for (const Member& member : value.record().members()) gather(member.value, all);
}

Value with_replaced(const Value& value, const Value* old, const Value& replacement) {
    if (&value == old) return replacement;
    if (!value.is_list() && !value.is_record()) return value;
    List list;
    Record record;
    for (const Value& item : value.list()) list.push_back(with_replaced(item, old, replacement));
    for (const Member& member : value.record().members())
        record.set(member.key, with_replaced(member.value, old, replacement));
    return value.is_list() ? Value(list) : Value(record);
}

/// Changed bytes seldom leave valid JSON. This changes one value, and so reaches what lies behind the JSON reader.
std::string with_another_value(std::string_view text, unsigned seed) {
    std::minstd_rand random(seed);
    const Value root = read_json(text);
    std::vector<const Value*> all;
    gather(root, all);
    const List odd{Value(), 0, -1, 0.5, 3, 1e-300, 1e308, -1e308, 3e9, true, "", "t", "1/0", "i", List{}, Record{}};
    const Value* old = all[random() % all.size()];
    const Value& other = *all[random() % all.size()];
    Value replacement = random() % 2 == 0 ? odd[random() % odd.size()] : other;
    if (old->is_record() && !other.record().members().empty()) {
        const Member& member = other.record().members()[random() % other.record().members().size()];
        Record widened = old->record();
        widened.set(member.key, member.value);
        replacement = widened;
    }
    return write_json(with_replaced(root, old, replacement));
}

}  // namespace
}  // namespace oscilla::test

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    oscilla::test::try_reader(oscilla::test::chosen_reader(), std::string(data, data + size));
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    if (oscilla::test::chosen_reader() != "model" || seed % 3 == 0) return LLVMFuzzerMutate(data, size, room);
    try {
        const std::string text = oscilla::test::with_another_value(std::string(data, data + size), seed);
        return std::copy_n(text.begin(), std::min(text.size(), room), data) - data;
    } catch (const oscilla::Error&) {
        return LLVMFuzzerMutate(data, size, room);
    }
}
// NOLINTEND(readability-identifier-naming)
