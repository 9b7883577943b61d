#include <glm/gtc/matrix_transform.hpp>
#include <numbers>
#include <set>

#include "model/tests/fbx_text.hpp"
#include "model/triangle.hpp"

namespace spherefit::test {
namespace {

using Outline = std::vector<glm::vec3>;

double areaOf(const Model& model) {
    double total = 0.0;
    for (std::size_t triangle = 0; triangle < model.triangles.size(); ++triangle)
        total += model::area(model.corners(triangle));
    return total;
}

double shoelaceArea(const Outline& outline) {
    glm::dvec3 twice(0.0);
    for (std::size_t at = 0; at < outline.size(); ++at)
        twice += glm::cross(glm::dvec3(outline[at]), glm::dvec3(outline[(at + 1) % outline.size()]));
    return 0.5 * glm::length(twice);
}

/// A file of that one face, read in this process.
Model importFace(const Outline& outline, const std::string& format = "obj") {
    std::ostringstream written;
    written.precision(9);
    std::string indices;
    for (std::size_t at = 0; at < outline.size(); ++at) {
        written << (format == "obj" ? "v " : "") << outline[at].x << ' ' << outline[at].y << ' ' << outline[at].z
                << '\n';
        indices += ' ' + std::to_string(format == "obj" ? at + 1 : at);
    }
    const std::string points = written.str();
    const std::string count = std::to_string(outline.size());
    std::string text = points + "f" + indices + "\n";
    if (format == "off") text = "OFF\n" + count + " 1 0\n" + points + count + indices + "\n";
    if (format == "ply")
        text = "ply\nformat ascii 1.0\nelement vertex " + count +
               "\nproperty float x\nproperty float y\nproperty float z\n"
               "element face 1\nproperty list uchar int vertex_indices\nend_header\n" +
               points + count + indices + "\n";
    if (format == "dae")
        text =
            R"(<COLLADA version="1.4.1"><library_geometries><geometry id="g"><mesh><source id="s"><float_array id="a" count=")" +
            std::to_string(3 * outline.size()) + "\">" + points +
            R"(</float_array><technique_common><accessor source="#a" stride="3" count=")" + count +
            R"("><param name="X"/><param name="Y"/><param name="Z"/></accessor></technique_common></source>
            <vertices id="v"><input semantic="POSITION" source="#s"/></vertices>
            <polylist count="1"><input semantic="VERTEX" source="#v" offset="0"/><vcount>)" +
            count + "</vcount><p>" + indices +
            R"(</p></polylist></mesh></geometry></library_geometries><library_visual_scenes><visual_scene id="w">
            <node><instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
            <scene><instance_visual_scene url="#w"/></scene></COLLADA>)";
    if (format == "fbx") {
        FbxText fbx;
        const std::string body = "Vertices: *1 { a: " + points +
                                 "}\nPolygonVertexIndex: *1 { a: " + indices.substr(0, indices.rfind(' ')) + " -" +
                                 count + " }\n";
        fbx.connect(fbx.add("Geometry", "", "Mesh", {}, body), fbx.model("Face"));
        text = fbx.text();
    }
    return importModel(text, "face." + format);
}

/// The outline of a random tree of unit squares, which is full of corners that lie in line.
Outline mazeOutline(Dice& dice, int rooms) {
    using Cell = std::pair<int, int>;
    constexpr std::array<Cell, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    std::set<Cell> cells{{0, 0}};
    for (std::vector<Cell> reached{{0, 0}}; std::ssize(reached) < rooms;) {
        const auto [x, y] = reached[dice.below(reached.size())];
        const auto [right, up] = ways[dice.below(4)];
        if (!cells.emplace(x + 2 * right, y + 2 * up).second) continue;
        cells.emplace(x + right, y + up);
        reached.emplace_back(x + 2 * right, y + 2 * up);
    }
    std::map<Cell, Cell> next;
    for (const auto& [x, y] : cells) {
        const std::array<Cell, 4> corners{{{x + 1, y}, {x + 1, y + 1}, {x, y + 1}, {x, y}}};
        for (std::size_t side = 0; side < 4; ++side)
            if (!cells.contains({x + ways[side].first, y + ways[side].second}))
                next[corners[side]] = corners[(side + 1) % 4];
    }
    Outline outline;
    for (Cell at = next.begin()->first; outline.size() < next.size(); at = next[at])
        outline.emplace_back(at.first, at.second, 0);
    return outline;
}

Outline starOutline(Dice& dice, int corners) {
    Outline outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2.0 * std::numbers::pi * (corner + dice.between(0.0F, 0.9F)) / corners;
        outline.push_back(glm::vec3(std::cos(angle), std::sin(angle), 0) * dice.between(0.05F, 1.0F));
    }
    return outline;
}

TEST(Polygons, KeepTheirAreaFromWhicheverCornerTheyStartInEveryFormat) {
    EXPECT_DOUBLE_EQ(areaOf(importModel(fixture("t-polygon.obj"))), 5.0);
    EXPECT_THAT(importModel(fixture("t-polygon.obj")).notes, ::testing::IsEmpty());
    const Outline tee{{3, 3, 0}, {0, 3, 0}, {0, 2, 0}, {1, 2, 0}, {1, 0, 0}, {2, 0, 0}, {2, 2, 0}, {3, 2, 0}};
    const Outline wideDart{{0, 0, 0}, {-1, 2, 0}, {20, 0, 0}, {-20, 6, 0}};
    const Outline keyhole{{0, 0, 0}, {3, 0, 0}, {3, 3, 0}, {0, 3, 0}, {0, 0, 0},
                          {1, 1, 0}, {1, 2, 0}, {2, 2, 0}, {2, 1, 0}, {1, 1, 0}};
    for (Outline outline : {tee, wideDart, keyhole})
        for (std::size_t start = 0; start < 2 * outline.size(); ++start) {
            std::rotate(outline.begin(), outline.begin() + 1, outline.end());
            if (start == outline.size()) std::ranges::reverse(outline);
            for (const std::string format : {"obj", "ply", "dae", "fbx", "off"}) {
                if (format == "off" && outline.size() > 9) continue; // Assimp's limit.
                EXPECT_DOUBLE_EQ(areaOf(importFace(outline, format)), shoelaceArea(outline)) << format << ", " << start;
            }
        }
}

TEST(Polygons, RandomOutlinesHaveTheShoelaceArea) {
    Dice dice(21);
    for (int trial = 0; trial < 600; ++trial) {
        const int size = 4 + static_cast<int>(dice.below(trial % 4 == 0 ? 2 : 20));
        Outline outline = trial % 2 == 0 ? starOutline(dice, size) : mazeOutline(dice, size);
        if (trial % 5 == 0) outline.insert(outline.begin() + 1, outline[1]);
        std::rotate(outline.begin(), outline.begin() + static_cast<std::ptrdiff_t>(dice.below(outline.size())),
                    outline.end());
        if (dice.below(2) == 0) std::ranges::reverse(outline);
        if (trial % 3 == 0) {
            const glm::mat3 turn = glm::rotate(glm::mat4(1.0F), dice.between(0, 6), dice.direction());
            for (glm::vec3& point : outline) point = turn * point;
        }
        const double expected = shoelaceArea(outline);
        ASSERT_NEAR(areaOf(importFace(outline)), expected, 1e-5 * expected) << trial;
    }
}

TEST(Polygons, AFaceOfTwentyThousandCornersIsCutRightly) {
    Dice dice(21);
    const Outline outline = mazeOutline(dice, 5000);
    ASSERT_EQ(outline.size(), 20'000);
    EXPECT_DOUBLE_EQ(areaOf(importFace(outline, "fbx")), 9999.0);
}

} // namespace
} // namespace spherefit::test
