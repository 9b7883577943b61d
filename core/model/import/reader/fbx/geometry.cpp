#include "model/import/reader/fbx/geometry.hpp"

#include <algorithm>
#include <map>

#include "model/import/reader/fbx/deformers.hpp"

namespace spherefit::model::fbx {
namespace {

struct Polygon {
    std::size_t index = 0;
    std::size_t firstCorner = 0;
    unsigned cornerCount = 0;
};

/// The first element of a type that one of the mesh's layers uses.
const Record& layerElement(const Object& geometry, std::string_view type) {
    for (const Record& layer : geometry.record->children) {
        if (layer.name != "Layer") continue;
        for (const Record& use : layer.children) {
            if (use.child("Type").text() != type) continue;
            for (const Record& element : geometry.record->children)
                if (element.name == type && element.integer() == use.child("TypedIndex").integer()) return element;
        }
    }
    return geometry.child({});
}

/// Normals, colours or texture coordinates.
class CornerValues {
public:
    CornerValues(const Record& element, std::string_view valuesName, std::string_view indicesName, std::size_t width)
        : values_(element.child(valuesName).numbers()), width_(width) {
        if (element.child("ReferenceInformationType").text() != "Direct")
            indices_ = element.child(indicesName).numbers();
        const std::string_view mapping = element.child("MappingInformationType").text();
        if (mapping.starts_with("ByVert") || mapping == "ByControlPoint") mapping_ = Mapping::ByPoint;
        if (mapping == "ByPolygon") mapping_ = Mapping::ByPolygon;
        if (mapping == "AllSame") mapping_ = Mapping::AllSame;
    }

    bool exist() const { return !values_.empty(); }

    glm::vec3 at(const Polygon& polygon, std::size_t corner, std::size_t point, glm::vec3 value) const {
        const std::size_t place = std::array{corner, point, polygon.index, std::size_t{0}}[static_cast<int>(mapping_)];
        const double number = indices_.empty()          ? static_cast<double>(place)
                              : place < indices_.size() ? indices_[place]
                                                        : -1.0;
        if (const std::optional<std::size_t> index = indexBelow(number, values_.size() / width_))
            for (int axis = 0; axis < std::min(static_cast<int>(width_), 3); ++axis)
                value[axis] = static_cast<float>(values_[*index * width_ + axis]);
        return value;
    }

private:
    enum class Mapping { ByCorner, ByPoint, ByPolygon, AllSame };

    std::vector<double> values_;
    std::vector<double> indices_;
    std::size_t width_;
    Mapping mapping_ = Mapping::ByCorner;
};

class GeometryReader {
public:
    explicit GeometryReader(const Object& geometry)
        : geometry_(geometry),
          coordinates_(geometry.child("Vertices").numbers()),
          normals_(layerElement(geometry, "LayerElementNormal"), "Normals", "NormalsIndex", 3),
          uvs_(layerElement(geometry, "LayerElementUV"), "UV", "UVIndex", 2),
          colors_(layerElement(geometry, "LayerElementColor"), "Colors", "ColorIndex", 4) {
        if (coordinates_.size() % 3 != 0) refuseAsMalformed("a vertex of the mesh " + geometry.name + " is incomplete");
        applyBlendShapes(geometry, coordinates_);
    }

    std::vector<Surface> read() {
        const Record& element = layerElement(geometry_, "LayerElementMaterial");
        const std::vector<double> slots = element.child("Materials").numbers();
        const bool isByPolygon = element.child("MappingInformationType").text() == "ByPolygon";
        std::map<std::int64_t, std::vector<Polygon>> polygonsOfSlot;
        std::vector<std::int64_t> order;
        for (const Polygon& polygon : readPolygons()) {
            const std::size_t place = isByPolygon ? polygon.index : 0;
            const double number = place < slots.size() ? slots[place] : 0.0;
            const auto slot = static_cast<std::int64_t>(std::abs(number) < 1e9 ? number : -1.0);
            if (polygonsOfSlot[slot].empty()) order.push_back(slot);
            polygonsOfSlot[slot].push_back(polygon);
        }
        std::vector<Surface> surfaces;
        for (const std::int64_t slot : order) surfaces.push_back(surfaceOf(polygonsOfSlot[slot], slot));
        return surfaces;
    }

private:
    /// A polygon's last corner is written with its bits turned over.
    std::vector<Polygon> readPolygons() {
        std::vector<Polygon> polygons;
        Polygon open;
        for (const double number : geometry_.child("PolygonVertexIndex").numbers()) {
            const auto point = indexBelow(number < 0.0 ? -number - 1.0 : number, coordinates_.size() / 3);
            if (!point) refuseAsMalformed("a polygon of the mesh " + geometry_.name + " names a vertex that it lacks");
            pointOfCorner_.push_back(static_cast<Index>(*point));
            ++open.cornerCount;
            if (number >= 0.0) continue;
            polygons.push_back(open);
            open = {polygons.size(), pointOfCorner_.size()};
        }
        if (open.cornerCount > 0) polygons.push_back(open);
        return polygons;
    }

    Surface surfaceOf(const std::vector<Polygon>& polygons, std::int64_t slot) const {
        Surface surface{.mesh = std::make_unique<aiMesh>(), .materialSlot = slot};
        aiMesh& mesh = *surface.mesh;
        for (const Polygon& polygon : polygons) mesh.mNumVertices += polygon.cornerCount;
        mesh.mVertices = new aiVector3D[mesh.mNumVertices];
        if (normals_.exist()) mesh.mNormals = new aiVector3D[mesh.mNumVertices];
        if (uvs_.exist()) mesh.mTextureCoords[0] = new aiVector3D[mesh.mNumVertices];
        if (colors_.exist()) mesh.mColors[0] = new aiColor4D[mesh.mNumVertices];
        mesh.mFaces = new aiFace[polygons.size()];
        for (const Polygon& polygon : polygons) {
            aiFace& face = mesh.mFaces[mesh.mNumFaces++];
            face.mIndices = new unsigned[polygon.cornerCount];
            for (; face.mNumIndices < polygon.cornerCount; ++face.mNumIndices) {
                face.mIndices[face.mNumIndices] = static_cast<unsigned>(surface.pointOfVertex.size());
                addVertex(polygon, polygon.firstCorner + face.mNumIndices, surface);
            }
        }
        return surface;
    }

    void addVertex(const Polygon& polygon, std::size_t corner, Surface& surface) const {
        const auto toAssimp = [](const glm::vec3& v) { return aiVector3D(v.x, v.y, v.z); };
        aiMesh& mesh = *surface.mesh;
        const std::size_t vertex = surface.pointOfVertex.size();
        const std::size_t point = surface.pointOfVertex.emplace_back(pointOfCorner_[corner]);
        mesh.mVertices[vertex] =
            toAssimp({coordinates_[3 * point], coordinates_[3 * point + 1], coordinates_[3 * point + 2]});
        if (normals_.exist()) mesh.mNormals[vertex] = toAssimp(normals_.at(polygon, corner, point, glm::vec3(0.0F)));
        if (uvs_.exist()) mesh.mTextureCoords[0][vertex] = toAssimp(uvs_.at(polygon, corner, point, glm::vec3(0.0F)));
        if (!colors_.exist()) return;
        const glm::vec3 color = colors_.at(polygon, corner, point, glm::vec3(1.0F));
        mesh.mColors[0][vertex] = {color.r, color.g, color.b, 1.0F};
    }

    const Object& geometry_;
    std::vector<double> coordinates_;
    std::vector<Index> pointOfCorner_;
    CornerValues normals_;
    CornerValues uvs_;
    CornerValues colors_;
};

} // namespace

std::vector<Surface> readGeometry(const Object& geometry) {
    return GeometryReader(geometry).read();
}

} // namespace spherefit::model::fbx
