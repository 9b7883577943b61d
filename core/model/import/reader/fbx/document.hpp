// An FBX file's objects, their properties, and the connections between them.
#pragma once

#include <deque>
#include <glm/glm.hpp>
#include <optional>

#include "model/import/reader/fbx/record.hpp"

namespace spherefit::model::fbx {

/// An object's own properties, and behind them the file's defaults for its type.
class Properties {
public:
    Properties() = default;
    Properties(const Record& owner, const Record& defaults)
        : own_(&owner.child("Properties70")), defaults_(&defaults.child("Properties70")) {}

    double number(std::string_view name, double otherwise) const;
    glm::dvec3 vector(std::string_view name, const glm::dvec3& otherwise) const;

private:
    const Record* find(std::string_view name) const;

    const Record* own_ = nullptr;
    const Record* defaults_ = nullptr;
};

struct Object;

struct Connection {
    const Object* other = nullptr;
    std::string_view property; ///< Empty where it is to the object as a whole.
};

struct Object {
    const Record* record = nullptr;
    std::string_view type;    ///< "Model", "Deformer" and so on.
    std::string_view subtype; ///< "Mesh", "Cluster" and so on.
    std::string name;
    Properties properties;
    std::vector<Connection> sources; ///< What hangs from it, in the file's order.
    std::vector<Connection> targets; ///< What it hangs from.

    const Record& child(std::string_view childName) const { return record->child(childName); }

    /// Those that are connected to it as a whole. An empty `wantedSubtype` stands for any.
    std::vector<const Object*> sourcesOf(std::string_view wantedType, std::string_view wantedSubtype = {}) const;
};

class Document {
public:
    /// `contents` must outlive it. Throws ImportError.
    explicit Document(std::string_view contents);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// The object from which the topmost models hang.
    const Object& scene() const { return objects_.front(); }

    std::vector<const Object*> objectsOf(std::string_view type) const;
    Properties settings() const;
    bool isBinary() const { return isBinary_; }

    /// The start and stop of an animation stack in seconds, from its properties or else from its entry under "Takes".
    std::pair<double, double> rangeOf(const Object& stack) const;

    /// The number of units of time in a second.
    double ticksPerSecond() const;

private:
    bool isBinary_;
    Record root_;
    std::deque<Object> objects_;
};

} // namespace spherefit::model::fbx
