#version 330 core

// A capsule is all that lies within extent.y of the segment from (-extent.x, 0) to (extent.x, 0): a line with round
// ends, a disc, or with a huge radius a plain fill. A negative radius marks a label, and local is its place in the atlas.
noperspective in vec2 local;
flat in vec2 extent;
flat in vec4 paint;

uniform sampler2D atlas;

out vec4 fragment;

void main() {
    float cover;
    if (extent.y < 0.0) {
        cover = textureLod(atlas, local, 0.0).r;
    } else {
        cover = clamp(extent.y + 0.5 - length(vec2(max(abs(local.x) - extent.x, 0.0), local.y)), 0.0, 1.0);
    }
    fragment = vec4(paint.rgb, cover);
}
