#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts::contact {
namespace {

void draw_symbol(const Stage& /*stage*/, int /*part*/) {}
void add_solids(SolidBuilder& /*space*/, int /*part*/) {}

}  // namespace

PartLook look() { return {Layer::constraints, draw_symbol, add_solids}; }

}  // namespace oscilla::parts::contact
