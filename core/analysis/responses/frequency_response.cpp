#include "core/analysis/responses/frequency_response.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "core/analysis/matrices/resolvent.h"
#include "core/base/numbers.h"

namespace oscilla {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

/// The angle that equals `angle` up to whole turns and lies nearest `guide`.
double nearest_branch(double angle, double guide) {
    return angle + full_turn * std::round((guide - angle) / full_turn);
}

/// Σ arg(1 − iω/root): each term starts at 0 and is continuous. An undamped root counts as slightly damped.
double turned_by(const std::vector<Complex>& roots, double omega) {
    double angle = 0;
    for (const Complex root : roots) {
        angle += root == Complex()
                     ? full_turn / 4
                     : std::atan2(root.real() == 0 ? 0.0 : -omega * root.real(), std::norm(root) - omega * root.imag());
    }
    return angle;
}

class TransferEvaluator {
public:
    explicit TransferEvaluator(const Channel& channel)
        : channel_(channel), n_(channel.model->system().coordinates), resolvent_(channel.model->a, n_) {
        for (int k = 0; k < std::ssize(channel.c); ++k) {
            if (channel.c[k] != 0) read_.push_back(k);
        }
    }

    /// On a pole the value is the limit toward it: finite where the channel does not see that pole.
    Complex at(double omega) {
        if (const auto value = solve({0, omega}, omega == 0 ? resolvent_.rounding() : 0)) return *value;
        const double hair = omega > 0 ? 1e-7 * omega : 1e-5;
        const Complex far = solve({2 * hair, omega}, 0).value_or(0);
        const Complex close = solve({hair, omega}, 0).value_or(HUGE_VAL);
        if (std::abs(close) > 1.5 * std::abs(far)) return HUGE_VAL;
        return std::abs(close) < 0.7 * std::abs(far) ? 0 : 2.0 * close - far;
    }

    /// A rate leads its coordinate by a quarter turn.
    [[nodiscard]] bool reads_rates_alone() const {
        return std::ranges::all_of(read_, [&](int slot) { return slot >= n_ && slot < 2 * n_; });
    }

    /// Finds the shortest way from the unknown that the input drives hardest to the one that the output reads most.
    void find_way() {
        const auto strongest = [&](const std::vector<double>& vector) {
            const auto found = std::ranges::max_element(vector, {}, [](double entry) { return std::abs(entry); });
            return unknown_of(static_cast<int>(found - vector.begin()), n_);
        };
        const std::vector<int> toward = CouplingGraph(channel_.model->a, n_).ways_to(strongest(channel_.b));
        int here = strongest(channel_.c);
        while (toward[here] >= 0 && toward[here] != here && channel_.b[n_ + here] == 0) {
            way_.push_back(slot_of_unknown(here, n_));
            here = toward[here];
        }
        way_.push_back(slot_of_unknown(here, n_));
        std::ranges::reverse(way_);
    }

    /// The phase at the way's end in the last solution, followed from mass to mass or cell to cell. Each lags the one
    /// before by less than half a turn, or leads it by less than a quarter, so this needs no other frequency.
    [[nodiscard]] double phase_along_way() const {
        const double sign = std::copysign(1, channel_.b[n_ + unknown_of(way_.front(), n_)]);
        const auto quadrant = [&](Complex value) {
            const Complex z = sign * value;
            if (z.real() < 0) return z.imag() > 0 ? 1 : 2;
            return z.imag() >= 0 ? 0 : 3;
        };
        const Complex first = solution_[way_.front()];
        double quarters = quadrant(first) == 0 ? 0 : quadrant(first) - 4;
        for (std::size_t k = 1; k < way_.size(); ++k) {
            const Complex before = solution_[way_[k - 1]];
            const Complex here = solution_[way_[k]];
            int change = (quadrant(here) - quadrant(before) + 4) % 4;
            if (change > 1) change -= 4;
            quarters += change;
        }
        const Complex last = sign * solution_[way_.back()];
        return nearest_branch(std::arg(last), (quarters + 0.5) * full_turn / 4);
    }

private:
    std::optional<Complex> solve(Complex s, double negligible) {
        if (resolvent_.factorise(s, negligible) > 0) return std::nullopt;
        solution_.assign(channel_.b.begin(), channel_.b.end());
        resolvent_.solve(solution_);
        Complex value = channel_.d;
        for (const int k : read_) value += channel_.c[k] * solution_[k];
        return value;
    }

    const Channel& channel_;
    int n_;
    Resolvent resolvent_;
    std::vector<int> read_;
    std::vector<int> way_;
    std::vector<Complex> solution_ = std::vector<Complex>(channel_.b.size());
};

}  // namespace

Roots find_roots(const Channel& channel, Poles poles) {
    Zeros zeros = poles.complete ? find_zeros(channel) : Zeros();
    return {std::move(poles), std::move(zeros)};
}

/// Each value comes from a direct solution. The roots, or the way along a large model, only choose its phase's branch.
std::vector<ResponsePoint> frequency_response(const Channel& channel, const Roots& roots,
                                              const std::vector<double>& frequencies, const Poll& poll) {
    const bool large = channel.model->states() > max_dense_states;
    TransferEvaluator transfer(channel);
    if (large) transfer.find_way();
    std::vector<std::size_t> ascending(frequencies.size());
    std::iota(ascending.begin(), ascending.end(), 0);
    std::ranges::sort(ascending, {}, [&](std::size_t k) { return frequencies[k]; });

    std::vector<ResponsePoint> points(frequencies.size());
    double offset = -full_turn / 4;  // of the phase from its guide: 0° or −180° where the guide is exact
    if (large && transfer.reads_rates_alone()) offset = 0;
    for (const std::size_t k : ascending) {
        if (poll) poll();
        const double omega = full_turn * frequencies[k];
        const Complex value = transfer.at(omega);
        points[k] = {frequencies[k], std::abs(value), NAN};
        if (value == Complex() || !std::isfinite(points[k].magnitude)) continue;
        const double guide = large ? transfer.phase_along_way()
                                   : turned_by(roots.zeros.values, omega) - turned_by(roots.poles.values, omega);
        const double phase = nearest_branch(std::arg(value), guide + offset);
        if (large) offset = phase - guide - 1e-3;
        points[k].phase = phase * (360 / full_turn) + 0.0;
    }
    return points;
}

std::vector<Message> frequency_response_notes(const Channel& channel, Stability stability) {
    std::vector<Message> notes;
    if (stability == Stability::unstable)
        notes.push_back(say("The equilibrium is unstable, so a driven run does not settle to this response."));
    if (stability == Stability::unknown) notes.push_back(say("The model is too large to tell whether it is stable."));
    const auto is_single = [](const std::vector<double>& vector) {
        return std::ranges::count_if(vector, [](double entry) { return entry != 0; }) <= 1;
    };
    if (channel.model->states() > max_dense_states &&
        (!is_single(channel.b) || !is_single(channel.c) || channel.d != 0 || stability >= Stability::unknown ||
         !channel.model->plant->controllers.empty()))
        notes.push_back(say("The model is large, so the phase may be off by whole turns."));
    return notes;
}

std::vector<double> suggested_frequencies(const Roots& roots, int count) {
    double low = HUGE_VAL;
    double high = 0;
    for (const Complex pole : roots.poles.values) {
        if (pole != Complex()) low = std::min(low, pole_frequency(pole));
        high = std::max(high, pole_frequency(pole));
    }
    if (high == 0) low = high = 1;
    std::vector<Complex> sharp;
    const auto is_sharp = [](Complex root) { return root.imag() > 0 && std::abs(damping_ratio(root)) < 0.2; };
    std::ranges::copy_if(roots.poles.values, std::back_inserter(sharp), is_sharp);
    for (const Complex zero : roots.zeros.values) {
        if (!is_sharp(zero) || pole_frequency(zero) < low / 100 || pole_frequency(zero) > high * 100) continue;
        sharp.push_back(zero);
    }
    for (const Complex root : sharp) {
        low = std::min(low, pole_frequency(root));
        high = std::max(high, pole_frequency(root));
    }
    low = nice_below(low / 5);
    if (roots.poles.complete) high = nice_above(high * 4);

    std::vector<double> frequencies;
    frequencies.reserve(count);
    for (int k = 0; k < count; ++k) frequencies.push_back(low * std::pow(high / low, k / (count - 1.0)));
    // Even steps of a root's own angle draw its circle in a Nyquist plot, and its peak in a Bode plot.
    const int half = std::clamp(count / std::max(static_cast<int>(sharp.size()), 1), 1, 20);
    for (const Complex root : sharp) {
        const double width = std::max(std::abs(root.real()), 1e-3 * root.imag());
        for (int k = -half; k <= half; ++k) {
            const double shift = k == 0 && root.real() == 0 ? 1 : k;  // an undamped peak has no top
            const double frequency = (root.imag() + width * std::tan(shift / (half + 0.5) * full_turn / 4)) / full_turn;
            if (frequency > low && frequency < high) frequencies.push_back(frequency);
        }
    }
    std::ranges::sort(frequencies);
    frequencies.erase(std::unique(frequencies.begin(), frequencies.end()), frequencies.end());
    return frequencies;
}

}  // namespace oscilla
