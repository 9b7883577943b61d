#include "model/import/reader/fbx/hierarchy.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "spherefit/part_space.hpp"

namespace spherefit::model::fbx {
namespace {

/// What a model hands down to its children.
struct Ancestry {
    aiNode* node = nullptr;
    std::optional<std::size_t> model;
    InheritedScale scale;
    std::uint64_t depth = 0;
    bool isInvisible = false;
    bool isLowerDetail = false;
};

bool isLodGroup(const Object& model) {
    return model.subtype == "LodGroup" || !model.sourcesOf("NodeAttribute", "LodGroup").empty();
}

class HierarchyReader {
public:
    HierarchyReader(const ImportLimits& limits, SceneFacts& facts) : limits_(limits), facts_(facts) {}

    Hierarchy read(const Object& top, aiScene& scene) {
        scene.mRootNode = new aiNode;
        placeChildren(top, {.node = scene.mRootNode});
        return std::move(hierarchy_);
    }

private:
    /// Nodes are made depth first, so that they are counted as Model::nodes will be.
    aiNode* addNode(aiNode* parent, const std::string& name, const NodeFacts& facts) {
        const std::string marked = markedName(name, ++lastNode_);
        auto* node = new aiNode(marked);
        node->mParent = parent;
        if (parent->mChildren == nullptr) parent->mChildren = new aiNode*[1];
        parent->mChildren[parent->mNumChildren++] = node;
        facts_.nodes[node->mName.C_Str()] = facts;
        return node;
    }

    bool isAmongAncestors(const Object& object, std::optional<std::size_t> model) const {
        while (model && hierarchy_.models[*model].object != &object) model = hierarchy_.models[*model].parent;
        return model.has_value();
    }

    void placeChildren(const Object& parent, const Ancestry& ancestry) {
        const std::vector<const Object*> children = parent.sourcesOf("Model");
        if (children.empty()) return;
        ancestry.node->mChildren = new aiNode*[children.size()];
        const bool areLevels = isLodGroup(parent);
        for (const Object* child : children) {
            if (isAmongAncestors(*child, ancestry.model)) continue;
            Ancestry own = ancestry;
            own.isLowerDetail = own.isLowerDetail || (areLevels && child != children.front());
            // A group shows the level that suited the last camera, which says nothing of the game.
            const bool isSwitchedOff = !areLevels && child->properties.number("Visibility", 1.0) == 0.0;
            const bool inherits = child->properties.number("Visibility Inheritance", 1.0) != 0.0;
            own.isInvisible = isSwitchedOff || (own.isInvisible && inherits);
            const std::size_t placed = hierarchy_.models.size();
            place(*child, own);
            hierarchy_.models[placed].isLevelOfDetail = areLevels;
            NodeFacts& facts = facts_.nodes[hierarchy_.models[placed].node->mName.C_Str()];
            facts.isSwitchedOff = isSwitchedOff;
            facts.inheritsVisibility = inherits;
        }
    }

    void place(const Object& object, Ancestry ancestry) {
        checkLimit(++ancestry.depth, limits_.nodeDepth, ImportError::Kind::TooDeep);
        PlacedModel placed{&object, Transform(object.properties), ancestry.model};
        placed.original = hierarchy_.indexOf.try_emplace(&object, hierarchy_.models.size()).first->second;
        if (hierarchy_.models.size() > hierarchy_.indexOf.size() + limits_.parts) // Instances of instances multiply.
            refuseAs(ImportError::Kind::TooManyParts, std::to_string(limits_.parts));
        const Transform& transform = placed.transform;

        glm::dmat4 local = transform.localAtRest();
        if (placed.parent) placed.rest = hierarchy_.models[*placed.parent].rest;
        if (placed.parent && transform.inheritance != Inheritance::Plain) {
            const auto [before, after] = ancestry.scale.compensation(transform.inheritance);
            const glm::dmat4 compensating = glm::scale(glm::translate(glm::dmat4(1.0), glm::dvec3(local[3])), before);
            ancestry.node = addNode(ancestry.node, {},
                                    {.local = compensating, .kind = Node::Kind::ScaleCompensation, .isHelper = true});
            placed.compensatingNode = lastNode_;
            placed.rest *= compensating;
            local = glm::scale(glm::dmat4(glm::dmat3(local)), after);
        }
        placed.rest *= local;

        NodeFacts named{.local = local, .pivot = transform.rotationPivot};
        if (ancestry.isInvisible || object.properties.number("Show", 1.0) == 0.0) named.role = Mesh::Role::Hidden;
        if (ancestry.isLowerDetail) named.role = Mesh::Role::LowerDetail;
        placed.movingNode = lastNode_ + 1;
        const std::optional<glm::dmat4> offset = transform.geometryOffset();
        if (offset) {
            ancestry.node = addNode(ancestry.node, {}, {.local = local, .isHelper = true});
            named.local = offset;
            named.kind = Node::Kind::GeometryOffset;
            named.pivot = safeInverse(*offset) * glm::dvec4(transform.rotationPivot, 1.0);
        }
        ancestry.node = placed.node = addNode(ancestry.node, object.name, named);
        placed.namedNode = lastNode_;
        if (offset && !object.sourcesOf("Model").empty())
            ancestry.node = addNode(ancestry.node, {}, {.local = safeInverse(*offset), .isHelper = true});

        ancestry.scale = ancestry.scale.ofChild(transform.inheritance, transform.scale);
        ancestry.model = hierarchy_.models.size();
        hierarchy_.models.push_back(placed);
        placeChildren(object, ancestry);
    }

    const ImportLimits& limits_;
    SceneFacts& facts_;
    Hierarchy hierarchy_;
    Index lastNode_ = 0;
};

} // namespace

const PlacedModel* Hierarchy::find(const Object* object) const {
    const auto found = indexOf.find(object);
    return found == indexOf.end() ? nullptr : &models[found->second];
}

Hierarchy readHierarchy(const Document& document, const ImportLimits& limits, aiScene& scene, SceneFacts& facts) {
    return HierarchyReader(limits, facts).read(document.scene(), scene);
}

} // namespace spherefit::model::fbx
