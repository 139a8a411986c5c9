#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace oscilla {

/// Finds the first moment in a stretch of time at which one of several smooth margins falls below its floor. It
/// allocates nothing once it has its size.
class MarginSearch {
public:
    /// Writes the margins at a time. Returns how long a stretch there may be at most, if a few samples are to show all
    /// that they do.
    using Sampler = std::function<double(double time, std::span<double> margins)>;
    struct Bound {
        double floor = 0;
        double tolerance = 0;  ///< a change that is rounding
        /// A margin that is clearly above 0 is followed down to 0 only, whatever its floor.
        bool ends_at_zero = false;
    };
    struct Crossing {
        double time;  ///< the first instant past it
        int margin;
    };

    /// Takes the first sample. The sampler must outlive the search.
    std::span<const double> begin(double time, std::size_t count, const Sampler& sampler);
    /// Fill these in between `begin` and `search`.
    std::vector<Bound>& bounds() { return bounds_; }
    std::optional<Crossing> search(double end);
    /// After `search`: the longest stretch over which the margins bend but little.
    [[nodiscard]] double gentle_length() const { return gentle_length_; }

private:
    struct Sample {
        double time = 0;
        std::span<double> margins{};
        double longest = 0;
        int broken = -1;  ///< a margin that is below its floor
    };
    /// Its margins take this place in `margins_`.
    Sample sample(double time, int place);
    bool is_doubtful(std::span<const Sample* const, 4> all, bool is_whole);
    bool scan(const Sample& first, const Sample& last, int level, int depth);
    void narrow(Sample sound, Sample broken);

    const Sampler* sampler_ = nullptr;
    std::vector<Bound> bounds_;
    std::vector<double> margins_;
    Sample first_;
    int samples_left_ = 0;
    std::optional<Crossing> found_;
    double gentle_length_ = std::numeric_limits<double>::infinity();
};

}  // namespace oscilla
