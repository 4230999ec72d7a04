#include "pipeline/selection/regions.h"

#include <map>
#include <queue>

namespace calotype::selection {
namespace {

// In patches. A smaller face stands for its person.
constexpr std::size_t largeFace = 24;

struct Border {
    float contrast = 0; // Summed over its length.
    int length = 0;
};

// The sums over a region's patches that say how unlike another it is.
struct Summary {
    Feature feature{};
    float subject = 0;
    float sky = 0;
    float area = 1;
    std::map<int, Border> borders{};
};

// Average linkage keeps different things apart, and the contrast at the border lets the parts of one thing join.
float unlikeness(const Summary &a, const Summary &b, const Border &border)
{
    const float inClass =
        std::max(std::abs(a.subject / a.area - b.subject / b.area), std::abs(a.sky / a.area - b.sky / b.area));
    return 0.5F * (1 - dot(a.feature, b.feature) / (a.area * b.area)) + 0.5F * border.contrast / border.length +
           0.3F * inClass;
}

std::vector<Summary> summarise(const Grid<Feature> &features, const Classes &classes)
{
    std::vector<Summary> summaries;
    summaries.reserve(2 * features.values.size());
    for (int patch = 0; patch < features.count(); ++patch)
        summaries.push_back({features[patch], classes.subject[patch], classes.sky[patch]});
    const auto join = [&](int x, int y, int across, int down) {
        if (x + across == features.width || y + down == features.height)
            return;
        // The patches on an edge show both sides, so it is those behind them that are compared.
        const float likeness =
            dot(features.nearest(x - across, y - down), features.nearest(x + 2 * across, y + 2 * down));
        const int a = y * features.width + x;
        const int b = a + down * features.width + across;
        summaries[a].borders[b] = summaries[b].borders[a] = {1 - likeness, 1};
    };
    for (int y = 0; y < features.height; ++y)
        for (int x = 0; x < features.width; ++x) {
            join(x, y, 1, 0);
            join(x, y, 0, 1);
        }
    return summaries;
}

// Appends the union of two regions, and gives it their place in their neighbours' borders.
void merge(std::vector<Summary> &summaries, int a, int b)
{
    const int id = int(summaries.size());
    Summary both{.area = 0};
    for (const int part : {a, b}) {
        Summary &summary = summaries[part];
        add(both.feature, summary.feature);
        both.subject += summary.subject;
        both.sky += summary.sky;
        both.area += summary.area;
        for (const auto &[other, border] : std::exchange(summary.borders, {})) {
            if (other == a || other == b)
                continue;
            Border &sum = both.borders[other];
            sum = {sum.contrast + border.contrast, sum.length + border.length};
            summaries[other].borders.erase(part);
            summaries[other].borders[id] = sum;
        }
    }
    summaries.push_back(std::move(both));
}

void paint(Plane &shape, const std::vector<int> &patches, float value)
{
    for (const int patch : patches)
        shape[patch] = value;
}

// Holes of a few patches are the network's slips, such as an eye or a window.
void fillSmallHoles(Plane &shape)
{
    const auto area = std::size_t(std::ranges::count_if(shape.values, [](float value) { return value > 0.5F; }));
    for (const auto &hole : connectedParts(inverted(shape)))
        if (hole.size() <= std::min<std::size_t>(area / 100, 4))
            paint(shape, hole, 1);
}

} // namespace

RegionTree::RegionTree(const Grid<Feature> &features, const Classes &classes, const std::stop_token &stop)
    : m_face(blurred(classes.face)), m_subject(classes.subject), m_person(classes.person),
      m_regions(features.values.size())
{
    std::vector<Summary> summaries = summarise(features, classes);
    using Pair = std::tuple<float, int, int>;
    std::priority_queue<Pair, std::vector<Pair>, std::greater<>> pairs;
    const auto offer = [&](int region) {
        for (const auto &[other, border] : summaries[region].borders)
            if (other < region)
                pairs.emplace(unlikeness(summaries[region], summaries[other], border), other, region);
    };
    for (int patch = 0; patch < features.count(); ++patch)
        offer(patch);

    while (!pairs.empty()) {
        const auto [level, a, b] = pairs.top();
        pairs.pop();
        if (m_regions[a].parent >= 0 || m_regions[b].parent >= 0)
            continue;
        throwIfStopped(stop);
        const int both = int(m_regions.size());
        m_regions[a].parent = m_regions[b].parent = both;
        m_regions.push_back({.area = m_regions[a].area + m_regions[b].area,
                             .level = std::max({level, m_regions[a].level, m_regions[b].level})});
        merge(summaries, a, b);
        offer(both);
    }
}

std::vector<int> RegionTree::ancestors(int patch) const
{
    std::vector<int> chain;
    for (int region = patch; region >= 0; region = m_regions[region].parent)
        chain.push_back(region);
    return chain;
}

std::vector<int> RegionTree::patchesOf(int region) const
{
    std::vector<bool> isInside(m_regions.size());
    std::vector<int> patches;
    for (int part = region; part >= 0; --part) {
        isInside[part] = part == region || isInside[m_regions[part].parent];
        if (isInside[part] && part < m_face.count())
            patches.push_back(part);
    }
    return patches;
}

// As in Matas and others' maximally stable regions, 2002. Only the levels at which things usually part are counted.
int RegionTree::stablest(const std::vector<int> &chain) const
{
    // Things in the background are small, and the network tells them from their surroundings less strongly.
    const bool isLarge = m_subject[chain.front()] > 0.5F;
    const float lowest = isLarge ? 0.35F : 0.22F;
    const float highest = isLarge ? 0.8F : 0.6F;
    const float usual = std::min(highest, 0.65F);
    constexpr float growth = 1.3F;

    int best = chain.front();
    float longest = -1;
    for (const int first : chain) {
        const Region &start = m_regions[first];
        int last = first;
        int next = start.parent;
        for (; next >= 0 && m_regions[next].area <= growth * start.area + 4; next = m_regions[next].parent)
            if (m_regions[next].level < usual)
                last = next;
        // The whole picture is chosen only if nothing in it stands out.
        const float end = next < 0 ? lowest + 0.01F : std::min(m_regions[next].level, highest);
        const float stretch = (end - std::max(start.level, lowest)) * std::pow(float(start.area), 0.08F);
        // A few patches are too little to find an outline from.
        if (stretch > longest && m_regions[last].area >= 6) {
            longest = stretch;
            best = last;
        }
    }
    return best;
}

std::vector<int> RegionTree::faceAt(int patch) const
{
    if (m_face[patch] > 0.5F)
        for (std::vector<int> &face : connectedParts(m_face))
            if (face.size() >= largeFace && std::ranges::count(face, patch) > 0)
                return std::move(face);
    return {};
}

std::vector<int> RegionTree::personAt(int patch) const
{
    for (std::vector<int> &person : connectedParts(m_person)) {
        if (std::ranges::count(person, patch) == 0)
            continue;
        Plane skin(m_face.size());
        for (const int part : person)
            skin[part] = m_face[part];
        auto faces = connectedParts(skin);
        std::erase_if(faces, [](const std::vector<int> &face) { return face.size() < largeFace / 4; });
        if (faces.size() == 1 && faces.front().size() >= largeFace)
            return std::move(person);
    }
    return {};
}

// A region that is most of a subject stands for all of it: a building gets its spires, and a person her hands.
std::vector<int> RegionTree::completed(std::vector<int> patches, int clicked) const
{
    Plane region(m_subject.size());
    paint(region, patches, 1);
    for (const std::vector<int> &subject : connectedParts(m_subject))
        if (std::ranges::count_if(subject, [&](int patch) { return region[patch] > 0; }) > 0.6 * subject.size() &&
            std::ranges::count(subject, clicked) > 0)
            patches.insert(patches.end(), subject.begin(), subject.end());
    return patches;
}

// A muzzle is very unlike the fur round it, but is a part of the animal.
void RegionTree::fillSubjectHoles(Plane &thing) const
{
    for (const std::vector<int> &hole : connectedParts(inverted(thing))) {
        bool isWithin = hole.size() < thing.values.size() / 20;
        for (const int patch : hole) {
            int neighbours = 0;
            thing.around(patch, 1, [&](int other) { neighbours += m_subject[other] > 0.7F ? 1 : 0; });
            isWithin = isWithin && neighbours == 9;
        }
        if (isWithin)
            paint(thing, hole, 1);
    }
}

ObjectPatches RegionTree::objectAt(const std::vector<QPointF> &points, const std::vector<QPointF> &exclude) const
{
    const Plane none(m_face.size());
    ObjectPatches object{none, none, none};
    Plane people = none;
    std::vector<bool> holdsPoint(m_regions.size());
    for (const QPointF point : points) {
        const int patch = none.indexAt(point);
        const std::vector<int> chain = ancestors(patch);
        for (const int region : chain)
            holdsPoint[region] = true;
        if (const std::vector<int> face = faceAt(patch); !face.empty())
            paint(object.faces, face, 1);
        else if (const std::vector<int> person = personAt(patch); !person.empty())
            paint(people, completed(person, patch), 1);
        else
            paint(object.things, completed(patchesOf(stablest(chain)), patch), 1);
    }
    fillSmallHoles(object.things);
    fillSubjectHoles(object.things);
    // A person's outline is found from the likelihoods, as a subject's is. They know of fingers, and of gaps.
    people = dilated(people, 1);
    for (int patch = 0; patch < people.count(); ++patch)
        object.things[patch] =
            std::max(object.things[patch], people[patch] * std::max(m_subject[patch], m_person[patch]));

    // What is excluded is the face under the point, or else the stablest region there that holds no wanted point.
    for (const QPointF point : exclude) {
        const std::vector<int> face = faceAt(none.indexAt(point));
        std::vector<int> chain = ancestors(none.indexAt(point));
        std::erase_if(chain, [&](int region) { return holdsPoint[region]; });
        if (!face.empty() && std::ranges::none_of(face, [&](int patch) { return holdsPoint[patch]; })) {
            paint(object.excludedFaces, face, 1);
        } else if (!chain.empty()) {
            const int region = stablest(chain);
            const std::vector<int> part = patchesOf(holdsPoint[region] ? chain.back() : region);
            paint(object.things, part, 0);
            paint(object.faces, part, 0);
        }
    }
    return object;
}

Plane hairOf(const Classes &classes)
{
    Plane hair(classes.face.size());
    for (const std::vector<int> &face : connectedParts(blurred(classes.face))) {
        const int reach = int(0.6 * std::sqrt(face.size()));
        for (const int patch : face)
            hair.around(patch, reach, [&](int other) { hair[other] = 1; });
    }
    const Plane skin = dilated(classes.face, 1);
    return blurred(gridOf(hair.size(), [&](int patch) { return hair[patch] * ramp(skin[patch], 0.6F, 0.3F); }));
}

Plane subjectOf(const Classes &classes)
{
    const Plane smooth = blurred(classes.subject);
    const auto parts = connectedParts(smooth);
    std::vector<float> weights;
    for (const std::vector<int> &part : parts) {
        weights.push_back(0);
        for (const int patch : part)
            weights.back() += ramp(smooth[patch], 0.5F, 1);
    }

    // Specks go, and so does what is slight beside the main thing.
    Plane kept(smooth.size());
    for (std::size_t part = 0; part < parts.size(); ++part)
        if (weights[part] >= std::max(2.0F, 0.05F * std::ranges::max(weights)))
            paint(kept, parts[part], 1);
    kept = dilated(kept, 2);
    return gridOf(kept.size(), [&](int patch) { return kept[patch] * classes.subject[patch]; });
}

} // namespace calotype::selection
