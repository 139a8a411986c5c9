#version 330 core

// One instance is a strip of four corners, in device pixels from the top left. By its radius it is
//   > 0  a capsule around the segment from first.xy to first.zw,
//   = 0  a filled quadrilateral with the corners first.xy, first.zw, second.zw and second.xy,
//   < 0  a label from first.xy to first.zw, which lies from second.xy to second.zw in the atlas.
layout(location = 0) in vec4 first;
layout(location = 1) in vec4 second;
layout(location = 2) in float radius;
layout(location = 3) in vec4 colour;

uniform vec2 viewport;

noperspective out vec2 local;
flat out vec2 extent;
flat out vec4 paint;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 position;
    if (radius > 0.0) {
        vec2 run = first.zw - first.xy;
        float span = length(run);
        vec2 axis = span > 0.0 ? run / span : vec2(1.0, 0.0);
        extent = vec2(span / 2.0, radius);
        local = (2.0 * corner - 1.0) * vec2(extent.x + radius + 0.5, radius + 0.5);
        position = (first.xy + first.zw) / 2.0 + local.x * axis + local.y * vec2(-axis.y, axis.x);
    } else if (radius == 0.0) {
        vec4 edge = corner.y == 0.0 ? first : second;
        position = corner.x == 0.0 ? edge.xy : edge.zw;
        extent = vec2(0.0, 1e6);
        local = vec2(0.0);
    } else {
        position = mix(first.xy, first.zw, corner);
        extent = vec2(0.0);
        local = mix(second.xy, second.zw, corner);
    }
    paint = colour;
    gl_Position = vec4(vec2(2.0, -2.0) * position / viewport + vec2(-1.0, 1.0), 0.0, 1.0);
}
