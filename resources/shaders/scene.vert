#version 330 core

layout(location = 0) in vec2 position;  // device pixels from the top left
layout(location = 1) in vec4 form;
layout(location = 2) in vec4 colour;

uniform vec2 viewport;

noperspective out vec2 local;
flat out vec2 extent;
flat out vec4 paint;

void main() {
    local = form.xy;
    extent = form.zw;
    paint = colour;
    gl_Position = vec4(vec2(2.0, -2.0) * position / viewport + vec2(-1.0, 1.0), 0.0, 1.0);
}
