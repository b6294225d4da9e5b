#pragma parameter green "Green" 1.0 0.0 1.0 0.2
#if defined(VERTEX)
attribute vec4 VertexCoord;
uniform mat4 MVPMatrix;
void main() { gl_Position = MVPMatrix * VertexCoord; }
#else
precision mediump float;
uniform float green;
void main() { gl_FragColor = vec4(0.0, green, 0.0, 1.0); }
#endif
