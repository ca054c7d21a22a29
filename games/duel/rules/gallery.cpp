#include "games/duel/rules/gallery.h"

#include <algorithm>

namespace quartet::duel {
namespace {

constexpr std::array maps{
    GalleryMap{"open",
               Phrase("Duel", "Open"),
               {"............", "............", "............", "............", "............",
                "............"}},
    GalleryMap{"posts",
               Phrase("Duel", "Posts"),
               {"............", "............", "...#....#...", "............", "............",
                "............"}},
    GalleryMap{"island",
               Phrase("Duel", "Island"),
               {"............", "............", "............", "............", ".....##.....",
                "....####...."}},
    GalleryMap{"ring",
               Phrase("Duel", "Ring"),
               {"............", "............", "...##..##...", "...#....#...", "............",
                "............"}},
    GalleryMap{"lanes",
               Phrase("Duel", "Lanes"),
               {"............", "............", "..#####..#..", "............", "............",
                "...##..##..."}},
    GalleryMap{"rooms",
               Phrase("Duel", "Rooms"),
               {".....##.....", "............", "............", ".....##.....", "............",
                "##..#..#..##"}},
    GalleryMap{"maze",
               Phrase("Duel", "Maze"),
               {"...#........", "...#...##...", "........#...", ".##..#......", ".....#...#..",
                "..#......#.."}},
};

} // namespace

Map GalleryMap::map() const {
    Map whole;
    for (int y = 0; const std::string_view row : upperHalf) {
        for (int x = 0; x < whole.size.width; ++x) {
            if (row.at(static_cast<std::size_t>(x)) == '#') {
                whole.walls.insert({x, y});
                whole.walls.insert(whole.mirrored({x, y}));
            }
        }
        ++y;
    }
    return whole;
}

std::span<const GalleryMap> galleryMaps() {
    return maps;
}

const GalleryMap* findGalleryMap(std::string_view id) {
    const auto found = std::ranges::find(galleryMaps(), id, &GalleryMap::id);
    return found == galleryMaps().end() ? nullptr : &*found;
}

} // namespace quartet::duel
