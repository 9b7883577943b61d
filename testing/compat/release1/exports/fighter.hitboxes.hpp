// Collision spheres, exported by SphereFit. Edit the spec and export again, or changes are lost.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace FighterHitboxes {

struct Sphere {
    std::string_view name; // UTF-8
    std::size_t part;
    unsigned char color[3];
    float center[3]; // In model space, in the rest pose, like the radius.
    float radius;
    float subdivision[4]; // Of the part's default sphere.
};

struct Part {
    std::string_view name;
    std::string_view node;
    unsigned char color[3];
    bool enabled;
    float defaultSphere[4];  // Centre and radius in the node's space.
    float boneTransform[16]; // To model space, with the translation at 12 to 14.
};

inline constexpr std::array<Part, 3> parts{{
    {"Fuselage", "Fighter/Fuselage", {0, 0, 255}, true, {0.0f, -0.010000229f, -0.00054487586f, 4.574146f},
     {1.0f, 0.0f, 0.0f, 0.0f, 0.0f, 5.9604645e-08f, -0.99999994f, 0.0f, 0.0f, 0.99999994f, 5.9604645e-08f, 0.0f, 0.0f, 0.39999998f, 2.3841858e-08f, 1.0f}},
    {"Wing", "Fighter/Wing", {255, 0, 0}, true, {0.0f, -0.13f, 0.07659745f, 5.5f},
     {1.0f, 0.0f, 0.0f, 0.0f, 0.0f, -0.034899432f, -0.9993908f, 0.0f, 0.0f, 0.9993908f, -0.034899432f, 0.0f, 0.0f, 0.19999991f, 1.2499999f, 1.0f}},
    {"Tail", "Fighter/Tail", {173, 255, 47}, true, {0.0f, -0.0625f, 0.0f, 1.85f},
     {1.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.017452464f, -0.99984765f, 0.0f, 0.0f, 0.99984765f, 0.017452464f, 0.0f, 0.0f, 0.7200002f, -3.7499998f, 1.0f}},
}};

inline constexpr std::array<Sphere, 11> spheres{{
    {"Nose", 0, {0, 0, 255}, {0.0f, 0.03352325f, 3.6693165f}, 0.9148292f, {0.5f, 0.1f, 0.46f, 0.2f}},
    {"Engine", 0, {0, 0, 255}, {0.0f, 0.033523362f, 1.8396584f}, 1.2350194f, {0.5f, 0.3f, 0.46f, 0.27f}},
    {"Waist", 0, {0, 0, 255}, {0.0f, 0.21648927f, -0.90482897f}, 1.1892779f, {0.5f, 0.6f, 0.48f, 0.26f}},
    {"Right tip", 1, {255, 0, 0}, {-4.73f, 0.27724847f, 1.267315f}, 1.1f, {0.07f, 0.51f, 0.5f, 0.2f}},
    {"Right", 1, {255, 0, 0}, {-2.1999998f, 0.275329f, 1.2123482f}, 1.375f, {0.3f, 0.515f, 0.5f, 0.25f}},
    {"Centre", 1, {255, 0, 0}, {0.0f, 0.275329f, 1.2123482f}, 1.485f, {0.5f, 0.515f, 0.5f, 0.27f}},
    {"Left", 1, {255, 0, 0}, {2.1999998f, 0.275329f, 1.2123482f}, 1.375f, {0.7f, 0.515f, 0.5f, 0.25f}},
    {"Left tip", 1, {255, 0, 0}, {4.7300005f, 0.27724847f, 1.267315f}, 1.1f, {0.93f, 0.51f, 0.5f, 0.2f}},
    {"Right", 2, {173, 255, 47}, {-0.925f, 0.535229f, -3.7647266f}, 0.74f, {0.25f, 0.52f, 0.45f, 0.4f}},
    {"Fin", 2, {173, 255, 47}, {0.0f, 0.8337669f, -3.9075384f}, 1.0175f, {0.5f, 0.56f, 0.53f, 0.55f}},
    {"Left", 2, {173, 255, 47}, {0.9250001f, 0.535229f, -3.7647266f}, 0.74f, {0.75f, 0.52f, 0.45f, 0.4f}},
}};

// For SphereFit's runtime: spherefit::BoundingPartList list(FighterHitboxes::makeSpec<spherefit::Spec>());
template <typename Spec>
Spec makeSpec() {
    Spec spec;
    for (const Part& from : parts) {
        auto& to = spec.parts.emplace_back();
        to.name = from.name;
        to.node = from.node;
        to.color = {from.color[0], from.color[1], from.color[2]};
        to.enabled = from.enabled;
        to.defaultSphere = {{from.defaultSphere[0], from.defaultSphere[1], from.defaultSphere[2]}, from.defaultSphere[3]};
        for (int i = 0; i < 16; ++i) to.boneTransform[i / 4][i % 4] = from.boneTransform[i];
    }
    for (const Sphere& from : spheres) {
        auto& part = spec.parts[from.part];
        auto& to = part.spheres.emplace_back();
        const decltype(part.color) color{from.color[0], from.color[1], from.color[2]};
        to.name = from.name;
        if (color != part.color) to.color = color;
        to.subdivision = {from.subdivision[0], from.subdivision[1], from.subdivision[2], from.subdivision[3]};
    }
    return spec;
}

} // namespace FighterHitboxes
