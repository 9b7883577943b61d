// The models and specs that every exporter is tried on, and what the runtime says of them.
#pragma once

#include "formats/export/exporters.hpp"
#include "spherefit/bounding_part_list.hpp"
#include "testing/support.hpp"

namespace spherefit::test {

enum class Case {
    Crooked,   ///< Asymmetric, rotated, unevenly scaled and mirrored.
    Whole,     ///< The same as one merged part.
    SameNames, ///< Its parts and spheres have the names that break code.
    Arm,       ///< Skinned.
};

struct Subject {
    explicit Subject(Case which);

    formats::Export exportAs(formats::Format format, bool unrealNames = false) const;

    /// Makes each part's first shape a capsule: one along an axis of its node, and the others askew.
    void addCapsules();

    /// The runtime's shapes in the rest pose, by default at the export's scale.
    std::vector<Capsule> shapes() const { return shapes(scaling()); }
    std::vector<Capsule> shapes(const glm::mat4& world) const;

    /// The runtime's spheres at the export's scale, in the rest pose.
    std::vector<Sphere> spheres() const;

    /// Bullets that start outside; some hit and some miss.
    static std::vector<Bullet> bulletsAt(const BoundingPartList& list, float radius);

    glm::mat4 scaling() const;

    /// The transform in a model that was imported at `factor` times its size.
    static glm::mat4 resized(glm::mat4 transform, float factor);

    ScratchFolder folder;
    model::Model model;
    Spec spec;
    float scale = 2.5F;
};

class EverySubject : public ::testing::TestWithParam<Case> {
protected:
    Subject subject{GetParam()};
};

std::string nameOfCase(const ::testing::TestParamInfo<Case>& info);

#define FOR_EVERY_SUBJECT(Suite)                                                                                   \
    using Suite = EverySubject;                                                                                    \
    INSTANTIATE_TEST_SUITE_P(On, Suite, ::testing::Values(Case::Crooked, Case::Whole, Case::SameNames, Case::Arm), \
                             nameOfCase)

const formats::Exporter& exporterOf(formats::Format format);

void expectSameSpheres(const std::vector<Sphere>& actual, const std::vector<Sphere>& expected);

/// Either end of a capsule may come first.
void expectSameShapes(const std::vector<Capsule>& actual, const std::vector<Capsule>& expected);

/// The spheres hold all of the shapes, and none reaches more than 5% of a radius beyond them.
void expectCloseCover(const std::vector<Sphere>& spheres, const std::vector<Capsule>& shapes);

/// Names travel to and from other programs as one word: "x" and their bytes in hexadecimal.
std::string hexWord(std::string_view text);

std::string words(const glm::mat4& matrix);

/// The rest of each line that starts with the word `tag`.
std::vector<std::string> linesTagged(const std::string& output, const std::string& tag);

/// From lines such as "sphere X Y Z R".
std::vector<Sphere> spheresIn(const std::string& output);

/// From lines such as "shape X Y Z X Y Z R".
std::vector<Capsule> shapesIn(const std::string& output);

/// Compares lines such as "shot PART SPHERE DISTANCE", or "shot -1" for a miss, with the runtime's answers.
void expectSameHits(const std::string& output, const BoundingPartList& list, const std::vector<Bullet>& bullets);

} // namespace spherefit::test
