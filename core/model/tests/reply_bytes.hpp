#pragma once

#include "model/import/reply.hpp"

namespace spherefit::model {

inline std::string encodeReply(const Reply& reply) {
    std::string bytes;
    streamReply(reply, [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

} // namespace spherefit::model
