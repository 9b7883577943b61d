// The binary form: each record is its end, the number and size of its values, its name, the values and its children.
#include <zlib.h>

#include "model/encodings.hpp"
#include "model/import/reader/fbx/record.hpp"

namespace spherefit::model::fbx {
namespace {

constexpr std::string_view binaryMagic = "Kaydara FBX Binary";
constexpr std::size_t byteOrderOffset = 22;
constexpr std::int64_t firstWideVersion = 7500;

std::string inflated(std::string_view deflated, std::uint64_t size) {
    constexpr std::uint64_t bestRatio = 1032; // Of the deflate format.
    if (size > bestRatio * deflated.size()) refuseAsMalformed("an array is shorter than it says");
    std::string bytes(size, '\0');
    auto written = static_cast<uLongf>(size);
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &written,
                                  reinterpret_cast<const Bytef*>(deflated.data()), static_cast<uLong>(deflated.size()));
    if (status != Z_OK || written != size) refuseAsMalformed("a compressed array cannot be unpacked");
    return bytes;
}

template <typename Number>
std::vector<double> unpackAll(const PackedArray& array) {
    if (array.count == 0) return {};
    const std::uint64_t size = std::uint64_t{array.count} * sizeof(Number);
    const std::string unpacked = array.isDeflated ? inflated(array.bytes, size) : std::string();
    const std::string_view bytes = array.isDeflated ? unpacked : array.bytes;
    if (bytes.size() < size) refuseAsMalformed("an array is shorter than it says");
    std::vector<double> numbers(array.count);
    for (std::size_t at = 0; at < numbers.size(); ++at)
        numbers[at] = static_cast<double>(numberAt<Number>(bytes, at * sizeof(Number), array.isBigEndian));
    return numbers;
}

class BinaryParser {
public:
    explicit BinaryParser(std::string_view bytes) : bytes_(bytes) {}

    Record parse() {
        if (take(byteOrderOffset)[binaryMagic.size() + 2] != 0) refuseAsMalformed("it was saved or copied as text");
        isBigEndian_ = next<std::uint8_t>() != 0;
        const auto version = next<std::uint32_t>();
        checkVersion(version);
        isWide_ = version >= firstWideVersion;
        Record root;
        while (readChild(root, 0)) {
        }
        return root;
    }

private:
    std::string_view take(std::uint64_t size) {
        if (size > bytes_.size() - at_) refuseAsCutShort();
        at_ += size;
        return bytes_.substr(at_ - size, size);
    }

    template <typename Number>
    Number next() {
        return numberAt<Number>(take(sizeof(Number)), 0, isBigEndian_);
    }

    std::uint64_t nextSize() { return isWide_ ? next<std::uint64_t>() : next<std::uint32_t>(); }

    /// False at the record of zeros that ends a list.
    bool readChild(Record& parent, int depth) {
        if (depth > deepestRecord) refuseAsMalformed("its records are nested too deeply");
        const std::uint64_t end = nextSize();
        const std::uint64_t valueCount = nextSize();
        nextSize();
        const std::string_view name = take(next<std::uint8_t>());
        if (end == 0) return false;
        if (end > bytes_.size()) refuseAsCutShort();
        Record& record = parent.children.emplace_back(Record{.name = name});
        for (std::uint64_t value = 0; value < valueCount; ++value) record.values.push_back(nextValue());
        while (at_ < end && readChild(record, depth + 1)) {
        }
        if (at_ > end) refuseAsMalformed("a record reaches past its end");
        at_ = end;
        return true;
    }

    Value nextValue() {
        switch (const char type = next<char>()) {
            case 'B':
            case 'C':
            case 'Z': return std::int64_t{next<std::uint8_t>()};
            case 'Y': return std::int64_t{next<std::int16_t>()};
            case 'I': return std::int64_t{next<std::int32_t>()};
            case 'L': return next<std::int64_t>();
            case 'F': return double{next<float>()};
            case 'D': return next<double>();
            case 'R':
            case 'S': return take(next<std::uint32_t>());
            case 'b':
            case 'c':
            case 'd':
            case 'f':
            case 'i':
            case 'l': {
                PackedArray array{.count = next<std::uint32_t>(), .type = type, .isBigEndian = isBigEndian_};
                array.isDeflated = next<std::uint32_t>() != 0;
                array.bytes = take(next<std::uint32_t>());
                return array;
            }
            default: refuseAsMalformed("a value is of an unknown type");
        }
    }

    std::string_view bytes_;
    std::size_t at_ = 0;
    bool isBigEndian_ = false;
    bool isWide_ = false;
};

} // namespace

bool isBinaryFbx(std::string_view bytes) {
    return bytes.starts_with(binaryMagic);
}

Record parseBinary(std::string_view bytes) {
    return BinaryParser(bytes).parse();
}

std::vector<double> numbersOf(const PackedArray& array) {
    switch (array.type) {
        case 'd': return unpackAll<double>(array);
        case 'f': return unpackAll<float>(array);
        case 'i': return unpackAll<std::int32_t>(array);
        case 'l': return unpackAll<std::int64_t>(array);
        default: return unpackAll<std::uint8_t>(array);
    }
}

} // namespace spherefit::model::fbx
