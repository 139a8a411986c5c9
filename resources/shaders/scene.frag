#version 330 core

// A capsule is all that lies within extent.y of the segment from (-extent.x, 0) to (extent.x, 0): a line with round
// ends, a disc, or with a huge radius a plain fill.
noperspective in vec2 local;
flat in vec2 extent;
flat in vec4 paint;

out vec4 fragment;

void main() {
    float gap = length(vec2(max(abs(local.x) - extent.x, 0.0), local.y));
    fragment = vec4(paint.rgb, clamp(extent.y + 0.5 - gap, 0.0, 1.0));
}
