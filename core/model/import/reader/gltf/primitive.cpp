#include <algorithm>
#include <numeric>

#include "model/import/reader/gltf/compression.hpp"
#include "model/import/reader/gltf/steps.hpp"

namespace spherefit::model::gltf {
namespace {

enum class Mode { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

/// The places in the list of indices of each face's corners, face after face.
std::vector<std::size_t> cornerPlaces(Mode mode, std::size_t indexCount) {
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < indexCount; ++at) {
        if (mode == Mode::Points || mode == Mode::Lines || mode == Mode::Triangles)
            places.push_back(at);
        else if (mode == Mode::LineLoop || (mode == Mode::LineStrip && at + 1 < indexCount))
            places.insert(places.end(), {at, (at + 1) % indexCount});
        else if (mode == Mode::TriangleStrip && at + 2 < indexCount)
            places.insert(places.end(), {at + at % 2, at + 1 - at % 2, at + 2});
        else if (mode == Mode::TriangleFan && at + 2 < indexCount)
            places.insert(places.end(), {0, at + 1, at + 2});
    }
    return places;
}

class PrimitiveReader {
public:
    PrimitiveReader(const Json& primitive, Document& document, aiMesh& mesh)
        : primitive_(primitive), document_(document), mesh_(mesh) {
        if (!extensionIn(primitive, dracoExtension).empty()) draco_ = unpackDraco(primitive, document);
    }

    void readVertices(std::span<const float> morphWeights) {
        const Elements positions = morphed("POSITION", morphWeights);
        mesh_.mNumVertices = static_cast<unsigned>(positions.size());
        const auto vector = [](const Elements& from, unsigned i) {
            return aiVector3D(from.at(i, 0), from.at(i, 1), from.at(i, 2));
        };
        fill(mesh_.mVertices, positions, vector);
        fill(mesh_.mNormals, morphed("NORMAL", morphWeights), vector);
        fill(mesh_.mTextureCoords[0], attribute("TEXCOORD_0"),
             [](const Elements& from, unsigned i) { return aiVector3D(from.at(i, 0), 1.0F - from.at(i, 1), 0.0F); });
        fill(mesh_.mColors[0], attribute("COLOR_0"), [](const Elements& from, unsigned i) {
            return aiColor4D(from.at(i, 0), from.at(i, 1), from.at(i, 2), 1.0F);
        });
    }

    /// Gives the number of those left out.
    std::size_t readFaces() {
        const Mode mode = draco_ ? Mode::Triangles : primitive_.value("mode", Mode::Triangles);
        if (mode < Mode::Points || mode > Mode::TriangleFan) refuseAsMalformed("a mesh has an unknown mode");
        const unsigned width = mode == Mode::Points ? 1 : mode < Mode::Triangles ? 2 : 3;
        const std::vector<double> indices = readIndices();
        const std::vector<std::size_t> places = cornerPlaces(mode, indices.size());
        const std::size_t count = places.size() / width;
        if (count == 0 || mesh_.mNumVertices == 0) return 0;
        const auto isVertex = [&](std::size_t place) {
            return indexBelow(indices[place], mesh_.mNumVertices).has_value();
        };
        mesh_.mFaces = new aiFace[count];
        for (std::size_t face = 0; face < count; ++face) {
            const std::span corners = std::span(places).subspan(face * width, width);
            if (!std::ranges::all_of(corners, isVertex)) continue;
            aiFace& added = mesh_.mFaces[mesh_.mNumFaces++];
            added.mIndices = new unsigned[width];
            for (const std::size_t place : corners)
                added.mIndices[added.mNumIndices++] = static_cast<unsigned>(indices[place]);
        }
        if (mesh_.mNumFaces == 0) refuseAsMalformed("a mesh names only vertices that it lacks");
        return count - mesh_.mNumFaces;
    }

    void readBones(std::span<const SkinJoint> joints) {
        std::vector<std::vector<aiVertexWeight>> weights(joints.size());
        for (int set = 0; objectIn(primitive_, "attributes").contains("JOINTS_" + std::to_string(set)); ++set) {
            const Elements indices = attribute("JOINTS_" + std::to_string(set));
            const Elements shares = attribute("WEIGHTS_" + std::to_string(set));
            for (std::size_t at = 0; at < std::min(indices.numbers.size(), shares.numbers.size()); ++at)
                if (const auto joint = indexBelow(indices.numbers[at], joints.size());
                    joint && shares.numbers[at] > 0.0)
                    weights[*joint].emplace_back(static_cast<unsigned>(at / shares.width),
                                                 static_cast<float>(shares.numbers[at]));
        }
        mesh_.mBones = new aiBone*[joints.size()];
        for (std::size_t joint = 0; joint < joints.size(); ++joint) {
            aiBone& bone = *(mesh_.mBones[mesh_.mNumBones++] = new aiBone);
            bone.mName = joints[joint].name;
            bone.mOffsetMatrix = joints[joint].inverseBind;
            copyInto(bone.mWeights, bone.mNumWeights, weights[joint]);
        }
    }

private:
    /// Empty if it has none of that name.
    Elements attribute(const std::string& name) {
        if (draco_ && draco_->attributes.contains(name)) return draco_->attributes[name];
        const Json& attributes = objectIn(primitive_, "attributes");
        return attributes.contains(name) ? document_.readAccessor(attributes[name]) : Elements();
    }

    Elements morphed(const std::string& name, std::span<const float> weights) {
        Elements values = attribute(name);
        const std::span<const Json> targets = listIn(primitive_, "targets");
        for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target) {
            if (weights[target] == 0.0F || !targets[target].contains(name)) continue;
            const std::vector<double> offsets = document_.readAccessor(targets[target][name]).numbers;
            for (std::size_t at = 0; at < std::min(values.numbers.size(), offsets.size()); ++at)
                values.numbers[at] += weights[target] * offsets[at];
        }
        return values;
    }

    std::vector<double> readIndices() {
        if (draco_) return std::move(draco_->indices);
        if (primitive_.contains("indices")) return document_.readAccessor(primitive_["indices"]).numbers;
        std::vector<double> inOrder(mesh_.mNumVertices);
        std::iota(inOrder.begin(), inOrder.end(), 0.0);
        return inOrder;
    }

    template <typename Value>
    void fill(Value*& values, const Elements& elements, auto convert) {
        if (elements.size() != mesh_.mNumVertices) return;
        values = new Value[mesh_.mNumVertices];
        for (unsigned vertex = 0; vertex < mesh_.mNumVertices; ++vertex) values[vertex] = convert(elements, vertex);
    }

    const Json& primitive_;
    Document& document_;
    aiMesh& mesh_;
    std::optional<DracoMesh> draco_;
};

} // namespace

std::unique_ptr<aiMesh> readPrimitive(const Json& primitive, std::span<const float> morphWeights,
                                      std::span<const SkinJoint> joints, Document& document, std::size_t& badFaces) {
    auto mesh = std::make_unique<aiMesh>();
    PrimitiveReader reader(primitive, document, *mesh);
    reader.readVertices(morphWeights);
    badFaces += reader.readFaces();
    if (!joints.empty()) reader.readBones(joints);
    return mesh;
}

} // namespace spherefit::model::gltf
