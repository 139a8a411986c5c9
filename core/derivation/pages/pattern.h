#pragma once

#include "core/derivation/pages/route_writer.h"

namespace oscilla::derivation {

/// A row of N masses or cells on the page: all of them if they are few, else the first two, dots and the last two.
/// Nothing here takes longer for a larger N. Places are counted from 1.
class Pattern {
public:
    /// Stands for the running index i among the places; i + 1 is `any + 1`.
    static constexpr int any = -10;

    Pattern(int count, int most_in_full) : count_(count), is_whole_(count <= most_in_full) {}

    [[nodiscard]] bool is_whole() const { return is_whole_; }
    /// "2", "N−1", "i+1"
    [[nodiscard]] std::string label(int place) const;
    [[nodiscard]] Math letter(const std::string& base, int place, const std::string& suffix = {}) const {
        return math::letter(base + "_" + label(place) + suffix);
    }

    using Entry = std::function<Math(int row, int column)>;
    /// N × N, with `reach` bands on each side of the diagonal.
    [[nodiscard]] Math banded(int reach, const Entry& entry) const;
    /// N rows; the columns are counted from 0.
    [[nodiscard]] Math tall(int columns, const Entry& entry) const;
    /// (x₁, x₂, …, x_N)ᵀ
    [[nodiscard]] Math tuple(const std::function<Math(int place)>& entry) const;

private:
    /// 0 stands for the dots.
    [[nodiscard]] std::vector<int> places() const;

    int count_;
    bool is_whole_;
};

[[nodiscard]] bool is_uniform(const Profile& profile);

/// A profile's single formula, with i and z as symbols.
Math general_value(Algebra& algebra, const Profile& profile);

/// `letter`ᵢ = its formula, or the list of its values from the place `first` on. A list of the very letters is left
/// out.
void put_profile(RouteWriter& route, Algebra& algebra, const std::string& letter, const std::string& suffix,
                 const Profile& profile, int first, int part);

}  // namespace oscilla::derivation
