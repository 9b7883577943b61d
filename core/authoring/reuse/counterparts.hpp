// Which node of one model stands for which node of another.
#pragma once

#include "model/model.hpp"

namespace spherefit::authoring {

struct Counterpart {
    model::Index node = 0;
    bool isByName = true; ///< Otherwise by its place.
};

/// For each node of `from`. No two have the same.
std::vector<std::optional<Counterpart>> counterpartsOf(const model::Model& from, const model::Model& to);
/// By their names alone, whatever an exporter has added to them.
std::vector<std::optional<Counterpart>> counterpartsByName(std::span<const model::Node> from,
                                                           std::span<const model::Node> to);

} // namespace spherefit::authoring
