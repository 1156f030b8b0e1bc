#pragma once

#include <map>

#include "core/document/centreline_search.hpp"
#include "core/world/body.hpp"

/// Contact between tubes and fittings that is meant, and so is no clash.
namespace tubewright {

/// Works out which stretches of tube touch others only because they are attached there. It keeps what it has learned
/// of each body, so the bodies must outlive it.
class MeantContacts {
public:
    /// Returns what is left of a tube's strip without the stretches over which it parts from the other tube, or nothing
    /// if none of the strip is in one.
    [[nodiscard]] std::optional<std::vector<Strip>> beyond_attachments(const Body& own, const Strip& strip,
                                                                       const Body& other);

private:
    /// A place where a tube is attached to a path, or where one of its spans hangs from.
    struct Fastening {
        double distance;
        CentrelinePoint at;
        const OnPath* on;  ///< null for an anchor that is on no path
    };
    struct Known {
        explicit Known(const Body& body);

        CentrelineSearch search;
        std::vector<Fastening> fastenings;  ///< in order along the tube
    };

    [[nodiscard]] const Known& known(const Body& body);
    [[nodiscard]] PathRange parting_from(const Body& own, std::size_t fastening, double way, const Body& other);

    std::map<const Body*, Known> known_;
    std::map<std::tuple<const Body*, const Body*, std::size_t, double>, PathRange> partings_;
};

/// Whether a collider of `fittings` meets a strip of any body only because of how the two are mounted.
[[nodiscard]] bool is_mounted_together(const Body& fittings, std::size_t collider, const Body& other,
                                       const Strip& strip, std::size_t index);

}  // namespace tubewright
