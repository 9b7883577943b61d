#include "spec/json_tree.hpp"

#include <vector>

namespace spherefit::detail {
namespace {

using Json = nlohmann::ordered_json;

class Builder final : public Json::json_sax_t {
public:
    Json root() { return std::move(levels_.front().values.at(0)); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t&) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t&) override { return false; }
    bool parse_error(std::size_t, const std::string&, const Json::exception&) override { return false; }
    bool start_object(std::size_t) override { return open(); }
    bool start_array(std::size_t) override { return open(); }
    bool end_array() override { return add(close().values); }

    bool key(string_t& name) override {
        levels_.back().keys.push_back(name);
        return true;
    }

    bool end_object() override {
        Level level = close();
        Json object = Json::object();
        auto& members = object.get_ref<Json::object_t&>();
        members.reserve(level.keys.size());
        for (std::size_t i = 0; i < level.keys.size(); ++i)
            members.emplace_back(std::move(level.keys[i]), std::move(level.values[i]));
        return add(std::move(object));
    }

private:
    struct Level {
        std::vector<std::string> keys;
        Json::array_t values;
    };

    bool add(Json value) {
        levels_.back().values.push_back(std::move(value));
        return true;
    }

    bool open() {
        levels_.emplace_back();
        return true;
    }

    Level close() {
        Level level = std::move(levels_.back());
        levels_.pop_back();
        return level;
    }

    std::vector<Level> levels_ = std::vector<Level>(1);
};

} // namespace

Json buildTree(std::string_view text) {
    Builder builder;
    Json::sax_parse(text, &builder);
    return builder.root();
}

} // namespace spherefit::detail
