#pragma once

#include <utility>
#include <vector>

#include "core/dynamics/constraints/impact.h"
#include "core/dynamics/constraints/loop_projection.h"
#include "core/dynamics/constraints/mobility.h"
#include "core/dynamics/engine/contact_event.h"
#include "core/dynamics/engine/dynamics.h"

namespace oscilla {

/// All that happens to a state in no time: loops are closed, limits are hit, friction takes hold or lets go, and a
/// jump in a prescribed velocity is passed on. It keeps the energy account. Where it cannot go on it throws `Error`
/// with the part and the time. The plant must outlive this object, and be that of the `Dynamics` given to it.
class EventResolver {
public:
    explicit EventResolver(const Plant& plant);

    /// Takes away the drift of the constraints and of what is held.
    void restore(double time, State& state);
    /// How far the constraints and their rates are from holding, in m and m/s.
    [[nodiscard]] double drift(double time, const State& state);
    void require_closed(double time, const State& state);
    /// After `restore`: see `Mobility::strained_constraint`.
    [[nodiscard]] int strained_constraint() const { return mobility_.strained_constraint(); }
    /// A section of a rope that an impact or a jump has given a negative impulse since the last call, or −1.
    int take_pushed_rope() { return std::exchange(pushed_rope_, -1); }
    /// At an event: the impacts, and then the modes. A low bounce that is slower than `resting_speed` is the last.
    void settle(Dynamics<double>& dynamics, double time, State& state, double resting_speed = 0);
    /// What has happened since the last call.
    std::vector<ContactEvent> take_events() { return std::exchange(events_, {}); }
    /// The rate of a contact's s.
    double rate_of(int contact, double time, const State& state);
    /// For a state from elsewhere, whose loops may be open and whose modes count for nothing.
    void take_over(Dynamics<double>& dynamics, double time, State& state);
    /// Across a jump of a formula, between two neighbouring instants.
    void cross_jump(Dynamics<double>& dynamics, double before, double after, State& state);

private:
    void set_mode(State& state, int contact, ContactMode mode) const;
    void place(double time, const State& state);
    double energy(double time, const State& state);
    void prepare_impulses(double time, const State& state, const std::vector<int>& contacts,
                          const double* gained = nullptr);
    /// See `Mobility::cancel` for `gained`.
    double hold_rates(double time, State& state, const std::vector<int>& held, const double* gained = nullptr);
    /// Valid until the next call.
    [[nodiscard]] const std::vector<int>& held_in(const State& state);
    void find_pushed_rope();
    void follow_rates(double time, State& state);
    void check_jump(int support, double size, double time) const;

    // In contact_events.cpp:
    /// What is known of a contact during one event.
    struct Reading {
        ContactMode earlier_mode = ContactMode::none;
        double earlier_rate = 0;
        double rest_rate = 0;    ///< a rate that counts as none
        bool is_loaded = false;  ///< it came to the event bearing a share of some weight
        bool is_idle = false;    ///< it leaves the event touching, but with no force
        Impact::Row impact{};
    };
    /// After `place`.
    [[nodiscard]] double rate_in(const State& state, int contact) const;
    /// Each `earlier_mode` must have been noted.
    void settle_contacts(Dynamics<double>& dynamics, double time, State& state, double resting_speed);
    void read_contacts(const Dynamics<double>& dynamics, const State& state);
    void find_candidates(const Dynamics<double>& dynamics, double time, State& state);
    double collide(double time, State& state, bool seizes);
    void follow_impact(double time, const State& before, State& state);
    int choose_modes(Dynamics<double>& dynamics, double time, State& state, double resting_speed);
    bool weaken_friction(bool everywhere);
    void open_limit(State& state, int contact) const;
    void adopt_modes(State& state);
    [[noreturn]] void fail(int contact, bool is_jam, double time) const;
    void note_events(double time, const State& state);

    const Plant* plant_;
    int n_;
    std::vector<int> order_;  ///< of the contacts
    std::vector<int> held_;
    LoopProjection loops_;
    Mechanics<double> mechanics_;
    Mobility<double> mobility_;
    bool needs_projection_;
    int pushed_rope_ = -1;
    std::vector<Reading> readings_;
    ContactProblem<double> problem_;  ///< of the modes that are being chosen
    std::vector<ContactEvent> events_;
    State rates_;
    std::vector<double> scratch_, errors_;
};

/// Of friction that locks itself.
Message painleve_paradox();

}  // namespace oscilla
