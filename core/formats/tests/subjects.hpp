// The models and specs that every exporter is tried on, and what the runtime says of them.
#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>

#include "formats/export/exporters.hpp"
#include "spherefit/bounding_part_list.hpp"
#include "spherefit/shape.hpp"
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

    /// A model of that name and text.
    Subject(const std::string& fileName, const std::string& text);

    formats::Export exportAs(std::string_view format, bool unrealNames = false) const;

    /// Makes each part's first shape a capsule: one along an axis of its node, and the others askew.
    void addCapsules();

    /// Makes each part's second shape a box: one square to its node, and the others askew.
    void addBoxes();

    /// With awkward names, and properties on zones, parts and shapes that hide one another.
    void addZones();

    /// The runtime's shapes in the rest pose, by default at the export's scale.
    std::vector<Capsule> shapes() const { return shapes(scaling()); }
    std::vector<Capsule> shapes(const glm::mat4& world) const;

    /// The runtime's list and its shapes, with the model's nodes at these transforms.
    BoundingPartList posedList(const glm::mat4& world, std::span<const glm::mat4> nodes) const;
    std::vector<Capsule> posedShapes(const glm::mat4& world, std::span<const glm::mat4> nodes) const;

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

    /// Every compiler and engine must take it for text.
    std::string specName = "it's \"a\"\r\n*/ --> </script> EXPORT 3D {0} %41 \xE4 機\xE2\x80\xA8 ?\?/\\";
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

/// Those that hold shapes, which is all but the baked clips.
std::vector<formats::Exporter> shapeExporters();

/// Those that take a scale and a rotation.
std::vector<formats::Exporter> convertingExporters();

inline const formats::Exporter& exporterNamed(std::string_view name) {
    return *formats::findExporter(name);
}

/// A line "ZONE DAMAGE FLAG TEXT" for each shape, by the runtime's hits: the number "damage" or -1, the flag
/// "armoured", and the text 'say "hi"'.
std::vector<std::string> answersOf(const Spec& spec);

/// The same line, from what an export holds.
std::string answerIn(const std::string& zone, const nlohmann::json& properties);

/// A file of core/formats/tests/engines.
std::string engineFile(const std::string& name);

std::string identifierOf(const Subject& subject);

/// That file, with the export's name for "EXPORT".
std::string hostFor(const Subject& subject, const std::string& name);

/// Compiles C# 4 with a host program, and gives a function that runs it in the subject's folder on an input.
std::function<std::string(const std::string&)> compileCSharp(const Subject& subject, const std::string& exported,
                                                             const std::string& host,
                                                             std::vector<std::string> moreArguments);

void expectSameSpheres(const std::vector<Sphere>& actual, const std::vector<Sphere>& expected);

/// Either end of a capsule may come first.
void expectSameShapes(const std::vector<Capsule>& actual, const std::vector<Capsule>& expected);

/// Compares lines of "box", a centre and three half sides with the boxes of the list.
void expectSameBoxes(const std::string& output, const BoundingPartList& list);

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
std::vector<Capsule> shapesIn(const std::string& output, const std::string& tag = "shape");

/// Compares lines such as "shot PART SPHERE DISTANCE", or "shot -1" for a miss, with the runtime's answers.
void expectSameHits(const std::string& output, const BoundingPartList& list, const std::vector<Bullet>& bullets);

} // namespace spherefit::test
