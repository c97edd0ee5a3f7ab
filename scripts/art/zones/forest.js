/** @file Bramblewood: a ranger's camp, ruins to fight round, a stream, a fairy ring and the way down to the cave. */
import { fillPockets, plantWoods } from '../maps/landscaping.js';
import { Plan } from '../maps/plan.js';
import { bridge } from '../scenery/carpentry.js';
import { COVER } from '../scenery/props.js';

const land = () => new Plan(64, 52, 'T')
  .blobs(',', '11,39,7,6 26,36,12,9 18,20,10,7 30,23,7,6 48,29,10,8 50,14,9,6 50,42,8,5')
  .trail(',', 4, '11,35 12,28 15,23')
  .trail(',', 5, '33,17 46,17')
  .trail(',', 5, '33,31 44,31')
  .trail(',', 5, '52,18 52,24')
  .blobs('_', '11,40,5,3.6 26,36,9,7 18,20,6,4 48,29,7,5 50,14,6,3 51,42,5,3 30,22,4,3', ',')
  .blobs('"', '18,20,3,2.2 52,42,3,2 49,28,3,2 22,42,3,1.4', '_')
  .blobs('"', '24,7,3.6,2.8')
  .trail(',', 2, '17,14 17,9 21,8', 'T')
  .trail('~', 3, '37,0 37,6 39,11 39,21 40,26 40,35 39,40')
  .blobs('~', '40,43,5,3.6')
  .blobs('=', '40,43,2.8,1.8')
  .trail('R', 8, '46,5 56,5')
  .trail('d', 2, '9,37 9,40 15,40 18,37 22,36 31,36 34,33 36,31 44,31 48,30 51,25 52,19 51,14 51,10', '_,"')
  .trail('d', 2, '26,31 27,26 31,20 34,17 45,17 50,15', '_,"')
  .blobs('c', '26,36,4.6,3.4');

/** @param {Plan} plan */
const furnish = (plan) => plan
  .build('ruin', 20, 31, `
    ++++...++.+++
    +...........+
    +...........+
    .............
    .............
    .............
    .............
    +...........+
    +...........+
    +++..++++..++`)
  .build('ruin', 44, 25, '++++ +... +...')
  .build('ruin', 52, 31, '...+ ...+ ++++')
  .build('thicket', 16, 33, '++ +. +.')
  .build('thicket', 29, 27, '.+++ ++..')
  .build('thicket', 45, 33, '+++ ..+')
  .build('thicket', 22, 22, '++ .+')
  .place({
    tent: '12,37', campfire: '13,39', logs: '14,37', fallenLog: '11,42 32,24 48,44', signEast: '16,41 43,33', signWest: '49,17', stump: '7,41 25,24 54,27',
    pillar: '23,34 29,38', brokenPillar: '29,34 23,38 48,26 51,33', torch: '49,11 53,11 7,38 11,38', cart: '54,12',
    mushroom: '13,18 16,16 22,17 14,23 20,24 55,40', rock: '35,38 36,21 43,20 46,13 56,15 44,39', berries: '6,39 28,43 55,29 27,19',
    autumn: '18,43 34,28 47,40 25,17', oak: '43,28 55,23', blossom: '24,6', menhir: '21,6 27,6 22,9 26,9',
  })
  .span(bridge(5), [38, 31, 5, 2])
  .span(bridge(5), [37, 17, 5, 2])
  .lay(COVER.reeds, '37,41 43,42 39,27 40,21 38,13')
  .lay(COVER.lily, '39,44 42,44')
  .lay(COVER.pad, '38,43 41,41 40,36');

export function forest() {
  const plan = furnish(land())
    .portal('arch', [9, 37], 'village', 'forest')
    .portal('wayDown', [51, 9], 'cave', 'forest')
    .mark('npc', 'ranger', [12, 39])
    .mark('monster', 'slime', [11, 27, 3, 4], { count: 2 })
    .mark('monster', 'slime', [23, 7, 3, 3], { count: 3 })
    .mark('monster', 'capling', [22, 35, 3, 3])
    .mark('monster', 'capling', [15, 18, 6, 5], { count: 3 })
    .mark('monster', 'capling', [29, 20, 4, 3])
    .mark('monster', 'capling', [49, 40, 5, 4], { count: 2 })
    .mark('monster', 'boar', [30, 34, 2, 4])
    .mark('monster', 'boar', [46, 27, 4, 3])
    .mark('monster', 'boar', [51, 35, 3, 2])
    .mark('monster', 'boar', [51, 22, 3, 2]);
  fillPockets(plan, 'T');
  plantWoods(plan, ['pine', 'duskOak', 'oak', 'duskOak', 'pine', 'autumn', 'pine'], ['thicket', 'thicket', 'bush']);
  return plan.scatter({
    _: [COVER.tuft, COVER.leaves, COVER.bluebells, COVER.pebbles],
    '"': [COVER.toadstool, COVER.bluebells, COVER.lupins],
    ',': [COVER.fern, COVER.fern, COVER.toadstool, COVER.leaves, COVER.bluebells],
  }, 0.7);
}
