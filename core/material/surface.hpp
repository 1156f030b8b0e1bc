#pragma once

#include <glm/vec3.hpp>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/document/path.hpp"
#include "core/material/image.hpp"

namespace tubewright {

/// A PNG or JPEG file, held in memory.
struct EncodedImage {
    /// Images with the same key have the same bytes. It holds only ASCII letters, digits and "-", and is the same on
    /// every run, so it can be part of a file's name.
    std::string key;
    ImageFormat format = ImageFormat::png;
    std::string_view bytes;
    std::shared_ptr<const std::string> owner;  ///< of `bytes`; null for the library's maps

    /// Returns ".png" or ".jpg".
    [[nodiscard]] std::string_view extension() const { return format == ImageFormat::png ? ".png" : ".jpg"; }
    [[nodiscard]] std::string_view mime_type() const { return format == ImageFormat::png ? "image/png" : "image/jpeg"; }
};

/// A surface is how a material looks, in glTF's metallic-roughness model. It has all three maps, and is opaque.
struct Surface {
    glm::vec3 colour{1};  ///< linear, as glTF's baseColorFactor
    float metallic = 0;
    float roughness = 1;
    EncodedImage colour_map;              ///< sRGB
    EncodedImage normal_map;              ///< red points right in the image and green up
    EncodedImage metallic_roughness_map;  ///< roughness in green, metallic in blue
};

/// Turns materials into surfaces, the same for the view and for every export. Each linked file is read once.
class SurfaceLibrary {
public:
    /// An image that cannot be used adds to `messages`, and turns the surface into a magenta check.
    [[nodiscard]] Surface resolve(const Material& material);

    /// Returns one line for each image that could not be used, naming the file and the cause.
    [[nodiscard]] const std::vector<std::string>& messages() const { return messages_; }
    /// Lists the user's images that have been read for surfaces.
    [[nodiscard]] std::vector<LinkedFile> used_images() const;

private:
    enum class Use { as_it_is, as_roughness };

    /// Returns null if the file cannot be used.
    const EncodedImage* linked_image(const LinkedFile& file, Use use);

    std::map<std::pair<LinkedFile, Use>, std::optional<EncodedImage>> linked_;
    std::vector<std::string> messages_;
};

/// Returns the surface's roughness, factor included, as a grey PNG for formats that have no packed map. It takes some
/// milliseconds; surfaces whose `metallic_roughness_map` has the same key give the same image.
[[nodiscard]] EncodedImage grey_roughness_map(const Surface& surface);

/// Returns the mean over the surface, factor included, for formats that hold one number.
[[nodiscard]] float mean_roughness(const Surface& surface);

}  // namespace tubewright
