#include "core/dynamics/names.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <tuple>

#include "core/base/text.h"

namespace oscilla {
namespace {

constexpr std::array<std::pair<std::string_view, SignalKind>, 2> derivatives{
    {{"_dot", SignalKind::rate}, {"_ddot", SignalKind::acceleration}}};

/// Calls `visit(prefix, number)` for each way to read `name` as a prefix and a number without a leading zero.
template <class Visit>
void for_each_numbering(const std::string& name, Visit visit) {
    constexpr std::size_t most_digits = 8;
    for (std::size_t cut = name.size(); cut-- > 1 && name.size() - cut <= most_digits;) {
        if (std::isdigit(static_cast<unsigned char>(name[cut])) == 0) return;
        if (name[cut] != '0') visit(name.substr(0, cut), std::stoi(name.substr(cut)));
    }
}

}  // namespace

std::optional<Signal> Names::find_plain(const std::string& name) const {
    if (const auto found = single_.find(name); found != single_.end()) return found->second;
    std::optional<Signal> member;
    for_each_numbering(name, [&](const std::string& prefix, int number) {
        const auto family = families_.find(prefix);
        if (family == families_.end() || number > family->second.count) return;
        const Signal& first = family->second.first;
        member = Signal{first.kind, first.index + number - 1, first.part};
    });
    return member;
}

std::optional<Signal> Names::find(const std::string& name) const {
    for (const auto& [suffix, kind] : derivatives) {
        if (!name.ends_with(suffix)) continue;
        const std::optional<Signal> base = find_plain(name.substr(0, name.size() - suffix.size()));
        if (base && base->kind == SignalKind::coordinate) return Signal{kind, base->index, base->part};
    }
    return find_plain(name);
}

bool Names::add(const std::string& name, Signal signal) {
    if (find(name)) return false;
    if (signal.kind == SignalKind::coordinate && (find(name + "_dot") || find(name + "_ddot"))) return false;
    if (signal.kind == SignalKind::coordinate || signal.kind == SignalKind::temperature)
        states_[{signal.kind, signal.index}] = name;
    single_[name] = signal;
    return true;
}

bool Names::add(const Family& family, std::string& taken) {
    const auto claim = [&](const std::string& name, std::string stem) {
        for (const auto& derivative : derivatives) {
            if (family.first.kind == SignalKind::coordinate && stem.ends_with(derivative.first)) {
                stem.resize(stem.size() - derivative.first.size());
            }
        }
        for_each_numbering(stem, [&](const std::string& prefix, int number) {
            if (prefix == family.prefix && number <= family.count) taken = name;
        });
    };
    taken = find(family.prefix + "1") ? family.prefix + "1" : "";
    for (auto it = single_.lower_bound(family.prefix); it != single_.end() && it->first.starts_with(family.prefix);
         ++it) {
        claim(it->first, it->first);
    }
    for (auto it = families_.lower_bound(family.prefix); it != families_.end() && it->first.starts_with(family.prefix);
         ++it) {
        claim(it->first + "1", it->first + "1");
    }
    if (taken.empty()) families_.emplace(family.prefix, family);
    return taken.empty();
}

std::string Names::name_of(SignalKind kind, int index) const {
    for (const auto& [suffix, derivative] : derivatives) {
        if (kind == derivative) return name_of(SignalKind::coordinate, index) + std::string(suffix);
    }
    if (const auto found = states_.find({kind, index}); found != states_.end()) return found->second;
    for (const auto& [prefix, family] : families_) {
        const int number = index - family.first.index + 1;
        if (family.first.kind == kind && number >= 1 && number <= family.count) return prefix + std::to_string(number);
    }
    return {};
}

std::vector<std::string> Names::list(int per_family) const {
    std::vector<std::tuple<SignalKind, int, std::string>> entries;
    const auto enter = [&](const std::string& name, SignalKind kind, int index) {
        entries.emplace_back(kind, index, name);
        if (kind != SignalKind::coordinate) return;
        for (const auto& [suffix, derivative] : derivatives)
            entries.emplace_back(derivative, index, name + std::string(suffix));
    };
    for (const auto& [name, signal] : single_) enter(name, signal.kind, signal.index);
    for (const auto& [prefix, family] : families_) {
        const int shown = std::min(family.count, per_family);
        for (int k = 0; k < shown; ++k) {  // spread evenly, with both ends
            const auto member = static_cast<int>(std::int64_t{k} * (family.count - 1) / std::max(shown - 1, 1));
            enter(prefix + std::to_string(member + 1), family.first.kind, family.first.index + member);
        }
    }
    std::ranges::sort(entries);
    std::vector<std::string> names;
    names.reserve(entries.size());
    for (auto& entry : entries) names.push_back(std::move(std::get<2>(entry)));
    return names;
}

Message Names::unknown(const std::string& name) const {
    constexpr std::size_t worth_searching = 2000;
    const std::string guess = single_.size() + families_.size() < worth_searching ? nearest_word(name, list(3)) : "";
    return guess.empty() ? say("the name '%1' is not known.", name)
                         : say("the name '%1' is not known. Did you mean '%2'?", name, guess);
}

}  // namespace oscilla
