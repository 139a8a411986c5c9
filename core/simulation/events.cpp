#include "core/simulation/events.h"

#include <array>

#include "core/dynamics/constraints/constraints.h"

namespace oscilla {
namespace {

/// Where a stretch is sampled. They are no simple fractions, so that no wave is met in one phase only.
constexpr std::array<double, 2> sampled_shares{0.3137, 0.6459};
constexpr int deepest_scan = 7;
/// For the samples that are in use at once: a step's ends, two at each depth, and one for narrowing.
constexpr int sample_places = 2 * deepest_scan + 5;
constexpr int most_scan_samples = 300;

}  // namespace

Events::Sample Events::sample(double time, int place) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    (*state_at_)(time, state_);
    const int count = static_cast<int>(plant_->contacts.size());
    Sample result{time, std::span(margins_).subspan(place * floors_.size(), floors_.size())};
    std::ranges::fill(result.margins, infinity);
    bool holds = false;
    for (int k = 0; k < count; ++k) {
        const Plant::Contact& contact = plant_->contacts[k];
        const ContactMode mode = plant_->mode(state_, k);
        held_[k] = is_holding(mode);
        holds = holds || held_[k];
        if (held_[k]) continue;
        const double value = contact.of(state_.data() + (contact.is_stop ? 0 : plant_->system->coordinates));
        if (contact.is_stop || mode == ContactMode::forward)
            result.margins[2 * k] = value - (contact.is_stop ? contact.min : 0);
        if (contact.is_stop || mode == ContactMode::backward)
            result.margins[2 * k + 1] = (contact.is_stop ? contact.max : 0) - value;
        if (result.margins[2 * k] < floors_[2 * k] || result.margins[2 * k + 1] < floors_[2 * k + 1]) result.broken = k;
    }
    if (!holds) return result;
    dynamics_->evaluate(time, state_.data(), rates_.data());
    const Constraints<double>& constraints = *dynamics_->constraints();
    for (std::size_t i = 0; i < constraints.held().size(); ++i) {
        const int k = constraints.held()[i];
        const ContactMode mode = plant_->mode(state_, k);
        if (mode != ContactMode::at_max)
            result.margins[2 * k] = plant_->contacts[k].static_force + constraints.needed()[i];
        if (mode != ContactMode::at_min)
            result.margins[2 * k + 1] = plant_->contacts[k].static_force - constraints.needed()[i];
    }
    result.broken = std::max(result.broken, constraints.overloaded());
    return result;
}

void Events::narrow(const Sample& last_sound, Sample broken) {
    // A stop that was clear is hit at its limit. Any deeper, and putting the body back would feed each bounce.
    for (std::size_t k = 0; k < floors_.size(); ++k) {
        if (plant_->contacts[k / 2].is_stop && last_sound.margins[k] > -floors_[k]) floors_[k] = 0;
    }
    double sound = last_sound.time;
    const double resolution = 1e-16 * std::min(broken.time - sound, 1.0);
    for (;;) {
        const double middle = sound + (broken.time - sound) / 2;
        if (middle <= sound || middle >= broken.time || broken.time - sound <= resolution) break;
        if (const Sample inner = sample(middle, sample_places - 1); inner.broken >= 0) {
            broken = inner;
        } else {
            sound = middle;
        }
    }
    found_.time = broken.time;
    found_.contact = broken.broken;
}

/// A margin can dip below 0 and come back between two samples only if it bends by about as much as it is high. Such
/// stretches are divided. True if there is an event.
bool Events::scan(const Sample& first, const Sample& last, int depth) {
    const double length = last.time - first.time;
    const std::array inner{sample(first.time + sampled_shares[0] * length, 2 * depth + 2),
                           sample(first.time + sampled_shares[1] * length, 2 * depth + 3)};
    samples_left_ -= 2;
    const std::array all{&first, inner.data(), inner.data() + 1, &last};
    bool doubtful = false;
    for (std::size_t k = 0; k < first.margins.size(); ++k) {
        if (!std::isfinite(first.margins[k])) continue;
        double bend = 0;
        for (std::size_t i = 0; i < 2; ++i) {
            const double chord = first.margins[k] + sampled_shares[i] * (last.margins[k] - first.margins[k]);
            bend = std::max(bend, std::abs(inner[i].margins[k] - chord));
        }
        const auto [low, high] = std::minmax({std::abs(all[0]->margins[k]), std::abs(all[1]->margins[k]),
                                              std::abs(all[2]->margins[k]), std::abs(all[3]->margins[k])});
        if (bend <= 1e-10 * high + (held_[k / 2] ? 1e-10 : 1e-14)) continue;
        const bool crosses = (first.margins[k] < 0) != (last.margins[k] < 0);
        doubtful = doubtful || low < 3 * bend || (crosses && bend > 0.02 * high);
        if (depth == 0 && held_[k / 2])
            found_.longest_step = std::min(found_.longest_step, length * std::max(std::sqrt(0.02 * high / bend), 0.3));
    }
    for (std::size_t i = 0; i < 3; ++i) {
        if (doubtful && depth < deepest_scan && samples_left_ > 0) {
            if (scan(*all[i], *all[i + 1], depth + 1)) return true;
        } else if (all[i + 1]->broken >= 0) {
            narrow(*all[i], *all[i + 1]);
            return true;
        }
    }
    return false;
}

Events::Finding Events::search(Dynamics<double>& dynamics, double begin, double end, const StateAt& state_at) {
    if (plant_->contacts.empty() || end <= begin) return {};
    dynamics_ = &dynamics;
    state_at_ = &state_at;
    found_ = {};
    samples_left_ = most_scan_samples;
    held_.resize(plant_->contacts.size());
    floors_.assign(2 * held_.size(), -std::numeric_limits<double>::infinity());
    margins_.resize(sample_places * floors_.size());
    const Sample first = sample(begin, 0);
    // A margin starts at 0 after its event, give or take rounding, which must not make another.
    for (std::size_t k = 0; k < floors_.size(); ++k) {
        const Plant::Contact& contact = plant_->contacts[k / 2];
        const double size =
            1 + std::abs(state_[contact.coordinate + (contact.is_stop ? 0 : plant_->system->coordinates)]);
        floors_[k] = std::min(first.margins[k], 0.0) - (contact.is_stop ? 1e-14 : 1e-12) * size;
    }
    scan(first, sample(end, 1), 0);
    // Forces that are all rounding bend at every scale.
    found_.longest_step = std::max(found_.longest_step, 1e-5 * (1 + 1e-3 * end));
    return found_;
}

}  // namespace oscilla
