#pragma once

#include "core/derivation/mechanism/mechanism.h"

namespace oscilla::derivation {

// Prescribed motions in symbols. One that goes by a name has its derivatives by time defined too, and all of these are
// added to `Mechanism::motions`.

/// An anchor's displacement.
Planar anchor_motion(Algebra& algebra, int body, Mechanism& mechanism);

/// What a drive prescribes.
Symbolic drive_motion(Algebra& algebra, const System::Constraint& drive, DriveForm form, Mechanism& mechanism);

}  // namespace oscilla::derivation
