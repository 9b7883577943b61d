// Small FBX files, written as text.
#pragma once

#include <sstream>

#include "model/tests/importing.hpp"

namespace spherefit::test {

class FbxText {
public:
    static constexpr std::int64_t second = 46'186'158'000;

    static std::string property(const std::string& name, const std::string& values) {
        return "P: \"" + name + "\", \"\", \"\", \"A\"," + values + "\n";
    }

    void setUnitAndUp(double centimetres, int upAxis) {
        settings_ =
            property("UnitScaleFactor", std::to_string(centimetres)) + property("UpAxis", std::to_string(upAxis));
    }

    int add(const std::string& type, const std::string& name, const std::string& subtype, const std::string& properties,
            const std::string& body = {}) {
        objects_ << type << ": " << ++lastId_ << ", \"" << type << "::" << name << "\", \"" << subtype
                 << "\" {\nProperties70: {\n"
                 << properties << "}\n"
                 << body << "}\n";
        return lastId_;
    }

    /// Gives `source`.
    int connect(int source, int target, const std::string& toProperty = {}) {
        connections_ << "C: \"" << (toProperty.empty() ? "OO" : "OP") << "\"," << source << ',' << target
                     << (toProperty.empty() ? "" : ", \"" + toProperty + '"') << '\n';
        return source;
    }

    int model(const std::string& name, int parent = 0, const std::string& properties = {}) {
        return connect(add("Model", name, "Null", properties), parent);
    }

    /// Gives the geometry.
    int cube(int owner, const glm::dvec3& center = glm::dvec3(0.0), double side = 1.0) {
        std::ostringstream body;
        body << "Vertices: *24 { a: ";
        for (int corner = 0; corner < 8; ++corner)
            for (int axis = 0; axis < 3; ++axis)
                body << center[axis] + side * ((corner >> (2 - axis) & 1) - 0.5) << ',';
        body << "}\nPolygonVertexIndex: *24 { a: 0,1,3,-3,4,6,7,-6,0,4,5,-2,2,3,7,-7,0,2,6,-5,1,5,7,-4 }\n";
        return connect(add("Geometry", "", "Mesh", {}, body.str()), owner);
    }

    /// Binds a whole cube to a joint that is not turned or scaled, and gives the skin.
    int skin(int geometry, int joint, const glm::dvec3& jointAt = glm::dvec3(0.0), const std::string& body = {}) {
        std::ostringstream cluster;
        cluster << "Indexes: *8 { a: 0,1,2,3,4,5,6,7 }\nWeights: *8 { a: 1,1,1,1,1,1,1,1 }\n"
                << "Transform: *16 { a: 1,0,0,0,0,1,0,0,0,0,1,0," << -jointAt.x << ',' << -jointAt.y << ','
                << -jointAt.z << ",1 }\n";
        const int deformer = connect(add("Deformer", "", "Skin", {}, body), geometry);
        connect(joint, connect(add("Deformer", "", "Cluster", {}, cluster.str()), deformer));
        return deformer;
    }

    /// Gives the layer of a new take.
    int take(const std::string& name, int seconds = 1) {
        const int stack = add("AnimationStack", name, "", property("LocalStop", std::to_string(seconds * second)));
        return connect(add("AnimationLayer", "", "", {}), stack);
    }

    /// From one value at 0 s to another at 1 s; in a straight line, unless `attributes` say otherwise.
    void animate(int layer, int target, const std::string& name, const std::string& channel, double from, double to,
                 const std::string& attributes = {}) {
        const int node = connect(connect(add("AnimationCurveNode", "", "", {}), layer), target, name);
        std::ostringstream keys;
        keys << "KeyTime: *2 { a: 0," << second << " }\nKeyValueFloat: *2 { a: " << from << ',' << to << " }\n";
        connect(add("AnimationCurve", "", "", {}, keys.str() + attributes), node, "d|" + channel);
    }

    std::string text() const {
        return "FBXHeaderExtension: {\nFBXVersion: 7400\n}\nGlobalSettings: {\nProperties70: {\n" + settings_ +
               "}\n}\nObjects: {\n" + objects_.str() + "}\nConnections: {\n" + connections_.str() + "}\n";
    }

    Model import() const { return importText("model.fbx", text()); }

private:
    std::string settings_;
    std::ostringstream objects_;
    std::ostringstream connections_;
    int lastId_ = 0;
};

} // namespace spherefit::test
