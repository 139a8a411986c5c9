#pragma once

#include <map>
#include <string>

namespace oscilla::test {

/// Textbook problems with wheels, carriers, ropes, gears and drives, by name.
inline const std::map<std::string, std::string>& coupled_models() {
    static const std::map<std::string, std::string> models{
        {"rolling disc", R"J("parameters": {"m": 2, "r": 0.25, "c": 30}, "parts": [
          {"id": "o", "type": "anchor", "at": [0, 0]},
          {"id": "disc", "type": "wheel", "at": [1.3, 0], "radius": "r", "mass": "m", "coordinate": "x", "start": 0.1},
          {"id": "coil", "type": "spring", "from": "o", "to": "disc", "stiffness": "c"}])J"},
        {"bowl", R"J("parameters": {"m": 2, "r": 0.2, "R": 1}, "parts": [
          {"id": "disc", "type": "wheel", "at": [0, 0], "radius": "r", "mass": "m", "surface_radius": "R",
           "coordinate": "s", "start": 0.5}])J"},
        {"hill", R"J("parameters": {"m": 2, "r": 0.2, "R": 1, "e": 0.1, "J": 0.03}, "parts": [
          {"id": "disc", "type": "wheel", "at": [0, 0], "radius": "r", "mass": "m", "surface_radius": "-R",
           "com": [0, "-e"], "inertia": "J", "coordinate": "s", "start": 0.1}])J"},
        {"Atwood", R"J("parameters": {"m1": 2.2, "m2": 2, "J": 0.03, "r": 0.2}, "parts": [
          {"id": "left", "type": "mass", "at": ["-r", -1.7], "mass": "m1", "track": "-pi/2", "coordinate": "y"},
          {"id": "right", "type": "mass", "at": ["r", -1.3], "mass": "m2", "track": "-pi/2", "coordinate": "y2"},
          {"id": "o", "type": "anchor", "at": [0, 0]},
          {"id": "pulley", "type": "link", "hinge": "o", "length": "r", "mass": 1, "com": 0, "inertia": "J",
           "coordinate": "phi"},
          {"id": "rope", "type": "rope",
           "route": ["left", {"around": "pulley", "radius": "r", "sense": "clockwise"}, "right"]}])J"},
        {"tackle", R"J("parameters": {"m": 3, "c": 90, "r": 0.2}, "inputs": {"u": "0.1*sin(3*t)"}, "parts": [
          {"id": "end", "type": "anchor", "at": ["-r", 0], "motion": [0, "u"]},
          {"id": "top", "type": "anchor", "at": ["r", 0]},
          {"id": "load", "type": "mass", "at": [0, -1.3], "mass": "m", "track": "-pi/2", "coordinate": "y"},
          {"id": "block", "type": "link", "hinge": "load", "length": "r", "mass": 0.5, "com": 0, "inertia": 0},
          {"id": "rope", "type": "rope",
           "route": ["end", {"around": "block", "radius": "r", "sense": "anticlockwise"}]},
          {"id": "coil", "type": "spring", "from": {"around": "block", "radius": "r", "sense": "anticlockwise"},
           "to": "top", "stiffness": "c"}])J"},
        {"drum",
         R"J("balanced": true, "parameters": {"m": 2, "J": 0.09, "r": 0.15, "R": 0.3, "c": 40, "d": 1}, "parts": [
          {"id": "weight", "type": "mass", "at": ["r", -1.3], "mass": "m", "track": "-pi/2", "coordinate": "y",
           "start": 0.05},
          {"id": "o", "type": "anchor", "at": [0, 0]},
          {"id": "drum", "type": "link", "hinge": "o", "length": "R", "mass": 1, "com": 0, "inertia": "J"},
          {"id": "floor", "type": "anchor", "at": [-1.1, -1.3]},
          {"id": "rope", "type": "rope", "route": [{"around": "drum", "radius": "r", "sense": "clockwise"}, "weight"]},
          {"id": "pot", "type": "damper", "from": "floor", "to": {"around": "drum", "radius": "R", "sense": "clockwise"},
           "damping": "d"},
          {"id": "coil", "type": "spring", "from": "floor", "to": {"around": "drum", "radius": "R", "sense": "clockwise"},
           "stiffness": "c"}])J"},
        {"wedge", R"J("parameters": {"M": 3, "m": 1, "alpha": 0.5}, "parts": [
          {"id": "wedge", "type": "mass", "at": [0, 0], "mass": "M", "coordinate": "x"},
          {"id": "block", "type": "mass", "on": "wedge", "at": [0, 1.3], "track": "-alpha", "mass": "m",
           "coordinate": "s"}])J"},
        {"gear pair", R"J("parameters": {"J1": 0.01, "J2": 0.18, "n": 3}, "inputs": {"M": 0.06}, "parts": [
          {"id": "o", "type": "anchor", "at": [0, 0]}, {"id": "o2", "type": "anchor", "at": [0.4, 0]},
          {"id": "pinion", "type": "link", "hinge": "o", "length": 0.1, "mass": 1, "com": 0, "inertia": "J1",
           "coordinate": "phi1"},
          {"id": "wheel", "type": "link", "hinge": "o2", "length": 0.3, "mass": 1, "com": 0, "inertia": "J2",
           "coordinate": "phi2"},
          {"id": "mesh", "type": "gear", "from": "pinion", "to": "wheel", "ratio": "-n"},
          {"id": "push", "type": "torque", "on": "pinion", "value": "M"}])J"},
        {"planet and rack", R"J("parameters": {"R": 0.5, "r": 0.1, "c": 30, "m": 1}, "parts": [
          {"id": "o", "type": "anchor", "at": [0, 0]}, {"id": "wall", "type": "anchor", "at": [-1.3, 1]},
          {"id": "ring", "type": "link", "hinge": "o", "length": "R", "mass": 1, "com": 0, "inertia": 0.2},
          {"id": "arm", "type": "link", "hinge": "o", "length": "R-r", "mass": "m", "start": 0.3},
          {"id": "planet", "type": "link", "hinge": "arm", "length": "r", "mass": "m", "com": 0, "inertia": "m*r^2/2"},
          {"id": "rack", "type": "mass", "at": [0, 1], "mass": 2},
          {"id": "hold", "type": "drive", "on": "ring", "value": 0},
          {"id": "mesh", "type": "gear", "from": "planet", "to": "ring", "carrier": "arm", "ratio": "R/r"},
          {"id": "teeth", "type": "gear", "from": "rack", "to": "arm", "ratio": "-R"},
          {"id": "coil", "type": "spring", "from": "wall", "to": "rack", "stiffness": "c"}])J"},
        {"bead on a rod", R"J("gravity": 0, "parameters": {"m": 0.3, "Omega": 1.5, "c": 5}, "parts": [
          {"id": "o", "type": "anchor", "at": [0, 0]},
          {"id": "arm", "type": "link", "hinge": "o", "length": 1.5, "mass": 1, "coordinate": "phi"},
          {"id": "turn", "type": "drive", "on": "arm", "value": "Omega*t"},
          {"id": "bead", "type": "mass", "on": "arm", "at": [0, 0], "mass": "m", "coordinate": "r", "start": 0.1},
          {"id": "pull", "type": "force", "on": "bead", "value": "-c*r"}])J"},
        {"blade", R"J("gravity": 0, "parameters": {"m": 1, "e": 0.3, "l": 2, "Omega": 5}, "parts": [
          {"id": "o", "type": "anchor", "at": [0, 0]},
          {"id": "hub", "type": "link", "hinge": "o", "length": "e", "mass": 1, "coordinate": "psi"},
          {"id": "turn", "type": "drive", "on": "hub", "value": "Omega*t"},
          {"id": "blade", "type": "link", "hinge": "hub", "length": "l", "mass": "m", "coordinate": "phi",
           "start": 0.1, "start_rate": "Omega"}])J"},
        {"unbalance", R"J("parameters": {"M": 9, "m": 1, "e": 0.1, "c": 1000, "Omega": 12}, "parts": [
          {"id": "o", "type": "anchor", "at": [0, 0]},
          {"id": "frame", "type": "mass", "at": [0, 1.3], "track": "pi/2", "mass": "M", "coordinate": "x"},
          {"id": "coil", "type": "spring", "from": "o", "to": "frame", "stiffness": "c"},
          {"id": "rotor", "type": "link", "hinge": "frame", "length": "e", "mass": "m", "com": "e", "inertia": 0},
          {"id": "turn", "type": "drive", "on": "rotor", "value": "Omega*t"}])J"},
        {"cycloid", R"J("parameters": {"m": 1, "R": 0.4}, "parts": [
          {"id": "bead", "type": "mass", "at": [0, 0], "mass": "m", "coordinate": "theta", "start": 2,
           "path": ["R*(theta+sin(theta))", "R*(1-cos(theta))"]}])J"},
        {"odd paths", R"J("parameters": {"a": 0.8, "R": 0.5}, "parts": [
          {"id": "x", "type": "mass", "at": [0, 0], "mass": 1, "start": 0.6, "path": ["x", "a*cosh(x/a)"]},
          {"id": "z", "type": "mass", "on": "x", "at": [0.2, 0], "mass": 1, "start": 0.5,
           "path": ["z", "max(z,0)^3+sqrt(1+z^2)"]},
          {"id": "w", "type": "mass", "at": [3, 0], "mass": 1, "start": 0.5, "path": ["R*sin(w)", "-R*cos(w)"]},
          {"id": "bob", "type": "link", "hinge": "w", "length": 0.4, "mass": 0.3}])J"},
        {"yo-yo", R"J("parameters": {"m": 0.2, "J": 0.001, "r": 0.02}, "parts": [
          {"id": "o", "type": "anchor", "at": [0, 0]},
          {"id": "spool", "type": "body", "at": ["r", -0.5], "mass": "m", "inertia": "J", "radius": 0.1,
           "coordinate": ["x", "y", "phi"], "start_rate": [0.1, 0, 0]},
          {"id": "rope", "type": "rope", "route": ["o", {"around": "spool", "radius": "r", "sense": "anticlockwise"}]}])J"},
        {"swinging Atwood", R"J("balanced": true, "parameters": {"m": 1, "M": 1.5, "r": 0.1, "c": 40}, "parts": [
          {"id": "o", "type": "anchor", "at": [0, 0]}, {"id": "floor", "type": "anchor", "at": ["r", -2]},
          {"id": "weight", "type": "mass", "at": ["r", -1], "mass": "M", "track": "-pi/2", "coordinate": "s"},
          {"id": "bob", "type": "mass", "at": ["-r", -0.8], "mass": "m", "track": "free", "start": [0.1, 0]},
          {"id": "pulley", "type": "link", "hinge": "o", "length": "r", "mass": 1, "com": 0, "inertia": 0},
          {"id": "rope", "type": "rope",
           "route": ["bob", {"around": "pulley", "radius": "r", "sense": "clockwise"}, "weight"]},
          {"id": "coil", "type": "spring", "from": "floor", "to": "weight", "stiffness": "c"}])J"},
        {"loaded bodies", R"J("parameters": {"m": 1, "c": 30, "a": 0.3}, "inputs": {"u": "0.2*tanh(t)"}, "parts": [
          {"id": "o", "type": "anchor", "at": [0, 0]},
          {"id": "bar", "type": "link", "hinge": "o", "length": 1, "mass": "m", "zero": 0.4},
          {"id": "arm", "type": "link", "hinge": "bar", "length": 0.5, "mass": "m"},
          {"id": "elbow", "type": "drive", "on": "arm", "value": "2*u"},
          {"id": "slide", "type": "mass", "on": "bar", "at": [0.5, 0.1], "track": 0.2, "mass": "m"},
          {"id": "lump", "type": "mass", "track": "fixed", "on": "slide", "at": ["a", 0.1], "mass": 0.4},
          {"id": "plate", "type": "body", "at": [2, 0], "mass": "m", "inertia": 0.1, "size": [0.6, 0.3]},
          {"id": "stone", "type": "mass", "track": "fixed", "on": "plate", "at": [0.2, "a"], "mass": 0.5},
          {"id": "ball", "type": "wheel", "on": "plate", "at": [0, 0.3], "radius": 0.15, "mass": 0.3},
          {"id": "twist", "type": "torsion_spring", "from": "slide", "to": "ball", "stiffness": 0.5},
          {"id": "thrust", "type": "force", "on": {"part": "plate", "at": ["-a", 0]}, "direction": "pi/2",
           "turns": true, "value": "12+arm_dot"},
          {"id": "spin", "type": "torque", "on": "ball", "value": 0.1},
          {"id": "band", "type": "series", "from": {"around": "bar", "radius": 0.1, "sense": "clockwise"},
           "to": {"around": "plate", "radius": 0.2, "sense": "anticlockwise"},
           "stages": [{"stiffness": "c"}, {"damping": 2}]}])J"},
        {"crane", R"J("parameters": {"m": 1, "l": 1.2, "v": 0.3}, "inputs": {"u": "0.2*(1-cos(t))"}, "parts": [
          {"id": "trolley", "type": "mass", "at": [0, 0], "mass": 4, "coordinate": "s"},
          {"id": "travel", "type": "drive", "on": "trolley", "value": "u"},
          {"id": "hook", "type": "mass", "at": [0, "-l"], "mass": "m", "track": "free"},
          {"id": "rope", "type": "rope", "route": ["trolley", "hook"], "length": "l"}])J"},
        {"all driven", R"J("parameters": {"m": 2, "A": 0.1}, "parts": [
          {"id": "x", "type": "wheel", "at": [0, 0], "radius": 0.2, "mass": "m"},
          {"id": "push", "type": "drive", "on": "x", "value": "A*exp(-t)"}])J"}};
    return models;
}

}  // namespace oscilla::test
