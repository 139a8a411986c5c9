#pragma once

#include "core/derivation/derivation.h"
#include "render/export/live/typesetter.h"

namespace oscilla {

/// The derivations of a live page's model and of its lesson's steps, which mostly share their routes.
class LiveEquations {
public:
    LiveEquations(LiveTypesetter& typesetter, Checkpoint checkpoint)
        : typesetter_(typesetter), checkpoint_(std::move(checkpoint)) {}

    /// A `Derivation` of resources/web/live/content.d.ts, in the present language. With `shows_numbers`, numbers stand
    /// for the parameters. Where there are no equations, its note says why.
    Value derivation(const SharedPlant& plant, bool shows_numbers);
    /// One that has only such a note.
    Value left_out(const Message& cause);

    [[nodiscard]] const ValuePool& routes() const { return routes_; }

private:
    Value route(const Derivation& derivation, const Derivation::Route& given, const SharedPlant& plant,
                bool shows_numbers);

    LiveTypesetter& typesetter_;
    Checkpoint checkpoint_;
    ValuePool routes_;
};

}  // namespace oscilla
