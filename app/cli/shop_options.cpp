#include "app/cli/shop_options.hpp"

#include <fmt/core.h>

#include "core/document/node_edits.hpp"
#include "core/fabrication/bender_settings.hpp"
#include "core/fabrication/table_edits.hpp"
#include "core/io/system/system.hpp"
#include "core/io/workshop.hpp"
#include "core/rope/kinds.hpp"

namespace tubewright {
namespace {

bool sets(const std::vector<Setting<Style>>& settings, std::string_view name) {
    return std::ranges::any_of(settings,
                               [&](const Setting<Style>& setting) { return setting.parameter->name == name; });
}

}  // namespace

Result<ShopOptions> ShopOptions::find(const std::vector<StyleOption>& options) {
    ShopOptions shop;
    const std::filesystem::path folder = Folders::of_user().config;
    for (const StyleOption& option : options) {
        const std::string_view name = option.parameter->name;
        Result<> found;
        if (name == "stock") {
            found = load_own_stock(folder)
                        .and_then([&](const std::vector<StockSize>& own) { return find_stock(option.text, own); })
                        .transform([&](const StockSize& size) { shop.stock_ = size; });
        } else if (name == "bender") {
            found = find_bender(option.text, folder).transform([&](const Bender& bender) { shop.bender_ = bender; });
        } else if (name == "rotation-sign") {
            found = parse_value(*option.parameter, option.text, Unit::m).transform([&](const Value& index) {
                shop.rotation_sign_ = static_cast<RotationSign>(std::get<int>(index));
            });
        }
        if (!found) return fail(fmt::format("--{}: {}", name, found.error().message));
    }
    if (shop.bender_ && !shop.rotation_sign_) shop.rotation_sign_ = shop.bender_->rotation_sign;
    return shop;
}

void ShopOptions::imply(const std::vector<Setting<Style>>& settings, Style& style) const {
    if (kind_of(style) != PathKind::pipe) return;
    if (stock_) apply_stock(style, *stock_);
    if (bender_) apply_bender(style, *bender_);
    for (const auto& [parameter, value] : settings) {
        if (std::ranges::count(bender_settings, parameter->name) > 0) set_bender_setting(style, *parameter, value);
    }
}

std::vector<ShopOptions::Implied> ShopOptions::implied_sizes(const std::vector<Setting<Style>>& settings) const {
    std::vector<Implied> sizes;
    if (stock_ && !sets(settings, "radius")) sizes.push_back({"stock", "radius"});
    if (sets(settings, "bend-radius") || sets(settings, "setback")) return sizes;
    if (sets(settings, "die-radius")) {
        sizes.push_back({"die-radius", "bend-radius"});
    } else if (bender_ && bender_->die_radius) {
        sizes.push_back({"bender", "bend-radius"});
    } else if (stock_) {
        sizes.push_back({"stock", "bend-radius"});
    }
    return sizes;
}

Result<OpenedDocument> open_input(const Arguments& arguments) {
    return ShopOptions::find(arguments.style).and_then([&](const ShopOptions& shop) {
        ImportOptions options = arguments.import;
        options.rotation_sign = shop.rotation_sign();
        return open_document(*arguments.input, options).and_then([&](OpenedDocument opened) -> Result<OpenedDocument> {
            const auto is_setback = [](const StyleOption& option) { return option.parameter->name == "setback"; };
            if (opened.bend_table && std::ranges::any_of(arguments.style, is_setback))
                return fail("--setback would change the straights of a table of bends: use --bend-radius");
            return opened;
        });
    });
}

void keep_table(const Path& as_read, const BendTableFacts& facts, const std::vector<Setting<Style>>& settings,
                std::optional<double> given_radius, Path& path) {
    ElbowOptions& elbow = path.style.tube.curve.elbow;
    Result<BendTable> table = bend_table(as_read, centreline_of(as_read));
    if (!table) return;
    const bool overridden = sets(settings, "bend-radius");
    const double tube_radius = nominal_radius(path.style.tube.section);
    const bool has_new_radius = given_radius || tube_radius != nominal_radius(as_read.style.tube.section);
    for (BendRow& bend : table->bends) {
        const bool assumed = facts.assumed_radius && !as_read.nodes[bend.node].settings().bend_radius;
        if (overridden || (assumed && has_new_radius))
            bend.radius = given_radius.value_or(usual_bend_radius(tube_radius));
    }
    Path rebuilt = as_read;
    apply_bend_table(rebuilt, *table);
    path.nodes = std::move(rebuilt.nodes);
    elbow.bend_radius = rebuilt.style.tube.curve.elbow.bend_radius;
}

}  // namespace tubewright
