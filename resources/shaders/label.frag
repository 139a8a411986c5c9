#version 330 core

// Labels have a shader of their own, because a software renderer pays for a texture even in a branch not taken.
noperspective in vec2 local;  // the place in the atlas
flat in vec4 paint;

uniform sampler2D atlas;

out vec4 fragment;

void main() { fragment = vec4(paint.rgb, textureLod(atlas, local, 0.0).r); }
