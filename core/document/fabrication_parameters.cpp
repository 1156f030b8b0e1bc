#include <array>

#include "core/document/parameter_groups.hpp"

namespace tubewright {
namespace {

constexpr auto rotation_signs = std::to_array<std::string_view>({"right-handed", "left-handed"});

}  // namespace

std::vector<Parameter<Style>> parameter_groups::fabrication() {
    return {
        bind<Style>(plain(ValueKind::text, "stock", "Stock size",
                          "A stock size such as 'DN50 sch 40', which sets diameter, wall and bend radius.")
                        .only_for(requirements::pipe),
                    FIELD(stock.name)),
        bind<Style>(length_or_zero("stock-diameter", "Stock diameter", "The diameter that the stock size stands for."),
                    FIELD(stock.diameter)),
        bind<Style>(length_or_zero("stock-wall", "Stock wall", "The wall that the stock size stands for."),
                    FIELD(stock.wall)),
        bind<Style>(plain(ValueKind::text, "bender", "Bender",
                          "A saved bender profile, which sets all of the bender's settings.")
                        .only_for(requirements::pipe),
                    FIELD(bender.name)),
        bind<Style>(length("die-radius", "Die radius",
                           "The die's centreline radius. It sets the bend radius, and every bend must have it.")
                        .only_for(requirements::pipe),
                    FIELD(bender.die_radius)),
        bind<Style>(
            ParameterInfo{
                "die-offset", "Die offset",
                "How far past the die's reference mark the bend starts. Start marks move toward end A by this much.",
                ValueKind::length, -limits::largest_length, limits::largest_length}
                .only_for(requirements::pipe),
            FIELD(bender.die_offset)),
        bind<Style>(length_or_zero("shortest-grip", "Shortest grip", "The shortest straight that the bender can hold.")
                        .only_for(requirements::pipe),
                    FIELD(bender.shortest_grip)),
        bind<Style>(ParameterInfo{"springback", "Springback", "The share of its angle that each bend is overbent by.",
                                  ValueKind::percent, 0, 50}
                        .only_for(requirements::pipe)
                        .changing(Effect::sheet),
                    FIELD(bender.springback)),
        bind<Style>(
            angle("springback-angle", "Fixed springback", 0, 45, "Degrees that every bend is overbent by as well.")
                .only_for(requirements::pipe)
                .changing(Effect::sheet),
            FIELD(bender.springback_angle)),
        bind<Style>(length_or_zero("gain", "Measured gain",
                                   "How much longer the two legs of a right angle are, along their centrelines to the "
                                   "corner, than the tube that it was bent from. Automatic allows for no stretch.")
                        .only_for(requirements::pipe),
                    FIELD(bender.gain)),
        bind<Style>(choice("rotation-sign", "Rotation sign", rotation_signs,
                           "Which way a positive rotation turns. The wrong one makes a mirror image of the part.")
                        .only_for(requirements::pipe)
                        .changing(Effect::sheet),
                    FIELD(bender.rotation_sign)),
    };
}

}  // namespace tubewright
