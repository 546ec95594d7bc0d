# Model-written from the rulebook.
- id: sc-distance-stars
  title: Two stars give a distance
  move: {ruleset: sc, action: measure-distance, facts: {start: Sirius, end: ceti}}
  expect: {verdict: legal, cites: ["2.1"], figures: {distance: 7}, says: "Sirius (B11, blue star, in a cloud) is 7 hexes"}
- id: sc-distance-corners
  title: Two hexes give a distance
  move: {ruleset: sc, action: measure-distance, facts: {start: A1, end: ff20}}
  expect: {verdict: legal, cites: ["2.1"], figures: {distance: 35}}
- id: sc-distance-offset-down
  title: An even column sits lower than its neighbors
  move: {ruleset: sc, action: measure-distance, facts: {start: B1, end: C2}}
  expect: {verdict: legal, cites: ["2.1"], figures: {distance: 1}}
- id: sc-distance-offset-up
  title: An odd column sits higher than its neighbors
  move: {ruleset: sc, action: measure-distance, facts: {start: A1, end: B2}}
  expect: {verdict: legal, cites: ["2.1"], figures: {distance: 2}}
- id: sc-distance-disputed
  title: A disputed star is pointed out
  move: {ruleset: sc, action: measure-distance, facts: {start: Kruger, end: X16}}
  expect: {verdict: legal, cites: ["2.1"], figures: {distance: 0}, says: X18 in another source}
- id: sc-distance-unconfirmed
  title: A stated distance waits for the player's count
  move: {ruleset: sc, action: measure-distance, facts: {start: Sirius, end: Ceti, stated_distance: 6}}
  expect: {verdict: undecidable, cites: ["2.1"], asks: counted_distance}
- id: sc-distance-counted
  title: The player's count settles it
  move: {ruleset: sc, action: measure-distance, facts: {start: Sirius, end: Ceti, stated_distance: 6, counted_distance: 7}}
  expect: {verdict: illegal, cites: ["2.1"]}
- id: sc-move-two
  title: Ships start at speed 2
  move: {ruleset: sc, action: move, facts: {hexes: 2}}
  expect: {verdict: legal, cites: ["3.3.4", "3.3.5"], figures: {speed: 2, hexes: 2, max_hexes: 2}}
- id: sc-move-three
  title: Three hexes need research
  move: {ruleset: sc, action: move, facts: {hexes: 3}}
  expect: {verdict: illegal, cites: ["3.3.4", "3.3.5"], remedy: {hexes: 2}, assumes: [speed]}
- id: sc-move-speed-unknown
  title: An unknown speed is asked for
  move: {ruleset: sc, action: move, facts: {hexes: 4, speed: null}}
  expect: {verdict: needs-facts, cites: ["3.3.4"], asks: speed}
- id: sc-move-still
  title: A ship may stand still
  move: {ruleset: sc, action: move, facts: {hexes: 0}}
  expect: {verdict: legal, cites: ["3.3.1"], says: "No ship has to move"}
- id: sc-move-not-yours
  title: Only your own ships move
  move: {ruleset: sc, action: move, facts: {own_ship: false}}
  expect: {verdict: illegal, cites: ["3.3.1"]}
- id: sc-move-jump
  title: No hex is skipped
  move: {ruleset: sc, action: move, facts: {jumps: true}}
  expect: {verdict: illegal, cites: ["3.3.2"]}
- id: sc-move-bend
  title: Turning is free
  move: {ruleset: sc, action: move, facts: {hexes: 2, changes_direction: true}}
  expect: {verdict: legal, cites: ["3.3.3"], says: "Changing direction costs nothing"}
- id: sc-move-late
  title: No moving after exploring
  move: {ruleset: sc, action: move, facts: {later_activity_begun: true}}
  expect: {verdict: illegal, cites: ["3.1.2"]}
- id: sc-move-entry
  title: The entry hex is the first hex
  move: {ruleset: sc, action: move, facts: {entry: own-entry-hex, hexes: 3}}
  expect: {verdict: illegal, cites: ["3.3.4", "3.4.2"]}
- id: sc-move-entry-wrong
  title: Only your own entry hex
  move: {ruleset: sc, action: move, facts: {entry: another-hex}}
  expect: {verdict: illegal, cites: ["3.4.1"]}
- id: sc-move-cloud-adjacent
  title: A ship beside a cloud enters it
  move: {ruleset: sc, action: move, facts: {route: [cloud]}}
  expect: {verdict: legal, cites: ["3.5.1"], figures: {max_hexes: 1}, says: "A ship that begins beside a"}
- id: sc-move-cloud-afar
  title: A cloud two hexes off must wait
  move: {ruleset: sc, action: move, facts: {route: [empty, cloud], speed: 5}}
  expect: {verdict: illegal, cites: ["3.5.1"], remedy: {route: [{kind: empty, enemy_ships: false}]}}
- id: sc-move-cloud-sidestep
  title: A cloud hex beside the start may be entered second
  move: {ruleset: sc, action: move, facts: {route: [empty, {kind: cloud, next_to_start: true}]}}
  expect: {verdict: legal, cites: ["3.5.1"], says: "A ship that begins beside a"}
- id: sc-move-cloud-through
  title: Entering a cloud ends the move
  move: {ruleset: sc, action: move, facts: {route: [star-in-cloud, empty]}}
  expect: {verdict: illegal, cites: ["3.5.1"]}
- id: sc-move-cloud-one
  title: One hex a turn within a cloud
  move: {ruleset: sc, action: move, facts: {starts_in_cloud: true, route: [cloud]}}
  expect: {verdict: legal, cites: ["3.5.2"], says: "A ship crosses a cloud at"}
- id: sc-move-cloud-two
  title: Two hexes within a cloud are too many
  move: {ruleset: sc, action: move, facts: {starts_in_cloud: true, route: [cloud, cloud]}}
  expect: {verdict: illegal, cites: ["3.5.2"]}
- id: sc-move-cloud-out
  title: A ship leaves a cloud at full speed
  move: {ruleset: sc, action: move, facts: {starts_in_cloud: true, route: [empty, empty, star], speed: 3}}
  expect: {verdict: legal, cites: ["3.5.3"]}
- id: sc-move-stack
  title: Any number share a hex
  move: {ruleset: sc, action: move, facts: {hexes: 1, ships_in_last_hex: 90}}
  expect: {verdict: legal, cites: ["3.8.1"], says: "A hex holds any number of"}
- id: sc-move-enemy-space
  title: Enemies between stars are ignored
  move: {ruleset: sc, action: move, facts: {route: [{kind: empty, enemy_ships: true}, empty]}}
  expect: {verdict: legal, cites: ["3.8.2"], says: "Away from the stars, a ship"}
- id: sc-move-enemy-star
  title: Enemies at a star stop a ship
  move: {ruleset: sc, action: move, facts: {route: [{kind: star, enemy_ships: true}, empty]}}
  expect: {verdict: illegal, cites: ["3.8.3"]}
- id: sc-move-enemy-star-stop
  title: A ship may stop among enemies at a star
  move: {ruleset: sc, action: move, facts: {route: [empty, {kind: star, enemy_ships: true}]}}
  expect: {verdict: legal, cites: ["3.8.3"], says: "Only enemy ships stop a ship"}
- id: sc-move-task-force
  title: A task force is no faster
  move: {ruleset: sc, action: move, facts: {hexes: 3, task_force: true}}
  expect: {verdict: illegal, cites: ["3.3.4", "3.9.3", "3.9.1"]}
- id: sc-move-range
  title: A move is checked for range
  move: {ruleset: sc, action: move, facts: {hexes: 2, ship: fighter, post_distance: 9}}
  expect: {verdict: illegal, cites: ["3.6.1"]}
- id: sc-range-eight
  title: Eight hexes are in range
  move: {ruleset: sc, action: check-range, facts: {ship: corvette, post_distance: 8}}
  expect: {verdict: legal, cites: ["3.6.1"], figures: {range: 8, distance: 8}, says: within the limit}
- id: sc-range-nine
  title: Nine hexes are not
  move: {ruleset: sc, action: check-range, facts: {ship: colony-transport, post_distance: 9}}
  expect: {verdict: illegal, cites: ["3.6.1"], remedy: {post_distance: 8}}
- id: sc-range-ship-unknown
  title: The kind of ship is asked for
  move: {ruleset: sc, action: check-range, facts: {post_distance: 9}}
  expect: {verdict: needs-facts, cites: ["3.6.1"], asks: ship}
- id: sc-range-distance-unknown
  title: The distance is asked for
  move: {ruleset: sc, action: check-range, facts: {ship: corvette}}
  expect: {verdict: needs-facts, cites: ["3.6.1"], asks: post_distance}
- id: sc-range-scout
  title: Scouts go anywhere
  move: {ruleset: sc, action: check-range, facts: {ship: scout, post_distance: 20}}
  expect: {verdict: legal, cites: ["3.6.6"], says: "Scouts may go anywhere"}
- id: sc-range-unlimited
  title: Unlimited range lifts the limit
  move: {ruleset: sc, action: check-range, facts: {ship: corvette, post_distance: 20, unlimited_range: true}}
  expect: {verdict: legal, cites: ["3.6.4"], says: "Unlimited Ship Range frees every ship"}
- id: sc-range-entry-seven
  title: Seven hexes past the entry hex make eight
  move: {ruleset: sc, action: check-range, facts: {ship: corvette, entry_distance: 7}}
  expect: {verdict: legal, cites: ["3.6.2"], figures: {distance: 8}, says: "The ship is 8 hexes from"}
- id: sc-range-entry-eight
  title: Eight hexes past the entry hex make nine
  move: {ruleset: sc, action: check-range, facts: {ship: corvette, entry_distance: 8}}
  expect: {verdict: illegal, cites: ["3.6.1", "3.6.2"], says: 9 hexes}
- id: sc-range-entry-and-post
  title: The off-map post beside a real one is left open
  move: {ruleset: sc, action: check-range, facts: {ship: corvette, entry_distance: 3, post_distance: 12}}
  expect: {verdict: undecidable, cites: ["3.6.2"]}
- id: sc-range-colony
  title: A colony without a post gives no range
  move: {ruleset: sc, action: check-range, facts: {ship: corvette, post_distance: 12, colony_distance: 3}}
  expect: {verdict: illegal, cites: ["3.6.1", "3.10.6"], remedy: {post_distance: 3}}
- id: sc-range-tournament
  title: In a tournament any colony gives range
  move: {ruleset: sc, action: check-range, with: [tournament], facts: {ship: corvette, colony_distance: 8}}
  expect: {verdict: legal, cites: ["3.10.6"], figures: {distance: 8}, says: "In a tournament, range is traced"}
- id: sc-range-tournament-nine
  title: A tournament's range is still eight
  move: {ruleset: sc, action: check-range, with: [tournament], facts: {ship: corvette, colony_distance: 9}}
  expect: {verdict: illegal, cites: ["3.6.1"]}
- id: sc-range-besieged
  title: A besieged post gives no range
  move: {ruleset: sc, action: check-range, facts: {ship: corvette, besieged_post_distance: 3, post_distance: 11}}
  expect: {verdict: illegal, cites: ["3.6.1", "4.3.2"]}
- id: sc-range-by-name
  title: Two stars suggest the distance
  move: {ruleset: sc, action: check-range, facts: {ship: corvette, post_at: Ceti, ship_at: Eridani}}
  expect: {verdict: undecidable, cites: ["2.1"], asks: post_distance}
- id: sc-post-colony
  title: A post stands on a colony
  move: {ruleset: sc, action: place-command-post, facts: {occupant: your-colony, posts: 5, posts_provided: 5}}
  expect: {verdict: legal, cites: ["3.6.2"]}
- id: sc-post-ships-only
  title: Ships alone hold no post
  move: {ruleset: sc, action: place-command-post, facts: {occupant: nobody}}
  expect: {verdict: illegal, cites: ["3.6.2", "3.1.3"]}
- id: sc-post-captured
  title: A captured colony loses its post
  move: {ruleset: sc, action: place-command-post, facts: {occupant: your-colony-held-by-a-conqueror}}
  expect: {verdict: illegal, cites: ["3.6.3"]}
- id: sc-post-conquered
  title: A post on a conquest is left open
  move: {ruleset: sc, action: place-command-post, facts: {occupant: colony-you-conquered}}
  expect: {verdict: undecidable, cites: ["3.6.2"]}
- id: sc-post-removed
  title: A post may be removed
  move: {ruleset: sc, action: place-command-post, facts: {removes: true}}
  expect: {verdict: legal, cites: ["3.6.3"], says: "No colony needs a post, and"}
- id: sc-post-supply
  title: The counters are the limit
  move: {ruleset: sc, action: place-command-post, facts: {posts: 6, posts_provided: 5}}
  expect: {verdict: illegal, cites: ["3.6.5"]}
- id: sc-post-supply-unknown
  title: The book does not count the counters
  move: {ruleset: sc, action: place-command-post, facts: {occupant: your-colony, posts: 6}}
  expect: {verdict: undecidable, cites: ["3.6.5"]}
- id: sc-post-besieged
  title: A besieged colony is no post
  move: {ruleset: sc, action: place-command-post, facts: {occupant: your-colony, enemy_warships: 1}}
  expect: {verdict: illegal, cites: ["4.3.2"]}
- id: sc-destination-at-star
  title: A ship at a star takes orders
  move: {ruleset: sc, action: set-destination, facts: {position: at-a-star}}
  expect: {verdict: legal, cites: ["3.7.1"]}
- id: sc-destination-passing
  title: A ship is redirected in passing
  move: {ruleset: sc, action: set-destination, facts: {position: passing-through-a-star}}
  expect: {verdict: legal, cites: ["3.7.3"], says: "A ship may be given a"}
- id: sc-destination-space
  title: No orders between stars
  move: {ruleset: sc, action: set-destination, facts: {position: between-stars}}
  expect: {verdict: illegal, cites: ["3.7.1"]}
- id: sc-destination-empty-hex
  title: A destination is a star
  move: {ruleset: sc, action: set-destination, facts: {destination: hex-without-a-star}}
  expect: {verdict: illegal, cites: ["3.7.1"]}
- id: sc-destination-back
  title: No turning back
  move: {ruleset: sc, action: set-destination, facts: {position: passing-through-a-star, destination: star-last-left}}
  expect: {verdict: illegal, cites: ["3.7.4"]}
- id: sc-destination-comms-space
  title: Communications reach every hex
  move: {ruleset: sc, action: set-destination, facts: {position: between-stars, destination: none, unlimited_communications: true}}
  expect: {verdict: legal, cites: ["3.7.6"], says: "With Unlimited Ship Communications, ships go"}
- id: sc-destination-comms-back
  title: Communications allow turning back
  move: {ruleset: sc, action: set-destination, facts: {position: at-a-star, destination: star-last-left, unlimited_communications: true}}
  expect: {verdict: legal, cites: ["3.7.6"], says: "With Unlimited Ship Communications, ships go"}
- id: sc-route-shortest
  title: Any shortest route will do
  move: {ruleset: sc, action: choose-route, facts: {route_length: 5, shortest_length: 5}}
  expect: {verdict: legal, cites: ["3.7.2"], figures: {extra_hexes: 0}}
- id: sc-route-longer
  title: One hex more is a detour
  move: {ruleset: sc, action: choose-route, facts: {extra_hexes: 1}}
  expect: {verdict: illegal, cites: ["3.7.2"]}
- id: sc-route-enemy
  title: A detour may avoid combat
  move: {ruleset: sc, action: choose-route, facts: {extra_hexes: 1, avoids: star-with-enemy-ships}}
  expect: {verdict: legal, cites: ["3.7.2"], says: "A ship may go around a"}
- id: sc-route-empty-star
  title: A star without enemies is no excuse
  move: {ruleset: sc, action: choose-route, facts: {extra_hexes: 1, avoids: star-without-enemy-ships}}
  expect: {verdict: illegal, cites: ["3.7.2"]}
- id: sc-route-cloud
  title: A detour may avoid a cloud
  move: {ruleset: sc, action: choose-route, facts: {route_length: 7, shortest_length: 5, avoids: cloud}}
  expect: {verdict: legal, cites: ["3.7.2"], says: "A ship may go around a"}
- id: sc-route-cloud-slower
  title: A detour around a cloud must save time
  move: {ruleset: sc, action: choose-route, facts: {extra_hexes: 4, avoids: cloud, quicker: false}}
  expect: {verdict: illegal, cites: ["3.7.2"]}
- id: sc-route-comms
  title: Communications allow any route
  move: {ruleset: sc, action: choose-route, facts: {extra_hexes: 3, unlimited_communications: true}}
  expect: {verdict: legal, cites: ["3.7.6"], says: "With Unlimited Ship Communications, ships take"}
- id: sc-route-by-name
  title: Two stars suggest the shortest route
  move: {ruleset: sc, action: choose-route, facts: {route_length: 8, start: Sirius, end: Ceti}}
  expect: {verdict: undecidable, cites: ["2.1"], asks: shortest_length}
- id: sc-movement-limit-enemy
  title: An enemy at a star shortens the move allowed
  move: {ruleset: sc, action: move, facts: {speed: 4, route: [empty, {kind: star, enemy_ships: true}, empty], hexes: 3}}
  expect: {verdict: illegal, cites: ["3.8.3"], figures: {max_hexes: 2}}
- id: sc-movement-limit-cloud
  title: A distant cloud shortens the move allowed
  move: {ruleset: sc, action: move, facts: {speed: 4, route: [empty, empty, cloud]}}
  expect: {verdict: illegal, cites: ["3.5.1"], figures: {max_hexes: 2}}
- id: sc-movement-limit-speed
  title: Speed binds before a far cloud does
  move: {ruleset: sc, action: move, facts: {route: [empty, empty, empty, cloud]}}
  expect: {verdict: illegal, cites: ["3.3.4"], figures: {max_hexes: 2}}
- id: sc-movement-limit-near-cloud
  title: A cloud beside the start may be the second hex
  move: {ruleset: sc, action: move, facts: {speed: 4, route: [empty, {kind: cloud, next_to_start: true}]}}
  expect: {verdict: legal, cites: ["3.5.1"], figures: {max_hexes: 2}}
- id: sc-movement-entry-unknown
  title: With the post besieged, an uncounted way home is asked for
  move: {ruleset: sc, action: check-range, facts: {ship: corvette, besieged_post_distance: 2, entry_distance: null}}
  expect: {verdict: needs-facts, cites: ["3.6.1"], asks: entry_distance}
- id: sc-movement-colony-unknown
  title: A tournament asks for the uncounted way to a colony
  move: {ruleset: sc, action: check-range, with: [tournament], facts: {ship: corvette, colony_distance: null, entry_distance: 20}}
  expect: {verdict: needs-facts, cites: ["3.6.1"], asks: colony_distance}
- id: sc-movement-post-on-conquest
  title: Guards do not besiege a post on their conquest
  move: {ruleset: sc, action: place-command-post, facts: {occupant: colony-you-conquered, enemy_warships: 1}}
  expect: {verdict: undecidable, cites: ["3.6.2"]}
- id: sc-move-turns-back
  title: A move within speed may still not head for the star last left
  move: {ruleset: sc, action: move, facts: {hexes: 2, destination: star-last-left}}
  expect: {verdict: illegal, cites: ["3.7.4"]}
- id: sc-move-new-orders-in-space
  title: A move takes no new orders between stars
  move: {ruleset: sc, action: move, facts: {hexes: 2, position: between-stars}}
  expect: {verdict: illegal, cites: ["3.7.1"]}
- id: sc-move-detour
  title: A move within speed may still be a forbidden detour
  move: {ruleset: sc, action: move, facts: {hexes: 2, extra_hexes: 1, avoids: enemy-ships-between-stars}}
  expect: {verdict: illegal, cites: ["3.7.2"], figures: {extra_hexes: 1}}
- id: sc-move-detour-out-of-range
  title: A permitted detour must still stay in range
  move: {ruleset: sc, action: move, facts: {hexes: 2, extra_hexes: 1, avoids: star-with-enemy-ships, ship: corvette, post_distance: 9}}
  expect: {verdict: illegal, cites: ["3.6.1"]}
- id: sc-range-besieged-only
  title: Range to a besieged post alone lists the other sources as assumed
  move: {ruleset: sc, action: check-range, facts: {ship: corvette, besieged_post_distance: 3}}
  expect: {verdict: illegal, cites: ["3.6.1", "4.3.2"], assumes: [has_post, near_entry_hex]}
- id: sc-range-besieged-other-post
  title: Another post's distance is asked for
  move: {ruleset: sc, action: check-range, facts: {ship: corvette, besieged_post_distance: 3, has_post: true}}
  expect: {verdict: needs-facts, cites: ["3.6.1"], asks: post_distance}
- id: sc-range-besieged-near-entry
  title: A nearby entry hex's distance is asked for
  move: {ruleset: sc, action: check-range, facts: {ship: corvette, besieged_post_distance: 3, near_entry_hex: true}}
  expect: {verdict: needs-facts, cites: ["3.6.2"], asks: entry_distance}
- id: sc-range-no-post
  title: With no post, the way to the entry hex is asked for
  move: {ruleset: sc, action: check-range, facts: {ship: corvette, has_post: false}}
  expect: {verdict: needs-facts, cites: ["3.6.2"], asks: entry_distance}
- id: sc-range-tournament-other-colony
  title: In a tournament a nearer colony is assumed away
  move: {ruleset: sc, action: check-range, with: [tournament], facts: {ship: corvette, post_distance: 10}}
  expect: {verdict: illegal, cites: ["3.6.1"], assumes: [near_colony]}
- id: sc-range-tournament-near-colony
  title: In a tournament a nearby colony's distance is asked for
  move: {ruleset: sc, action: check-range, with: [tournament], facts: {ship: corvette, post_distance: 10, near_colony: true}}
  expect: {verdict: needs-facts, cites: ["3.10.6"], asks: colony_distance}
- id: sc-move-unlimited-range-uncounted
  title: Unlimited range is cited though no distance is given
  move: {ruleset: sc, action: move, facts: {ship: fighter, hexes: 2, unlimited_range: true}}
  expect: {verdict: legal, cites: ["3.6.4"]}
- id: sc-move-unlimited-communications
  title: Unlimited communications is cited though no destination is given
  move: {ruleset: sc, action: move, facts: {hexes: 2, unlimited_communications: true}}
  expect: {verdict: legal, cites: ["3.7.6"]}
# The key's model-labelled disputes, as moves.
- id: sc-001
  title: A cloud two hexes off cannot be entered
  move: {ruleset: sc, action: move, facts: {ship: scout, speed: 4, route: [empty, cloud]}}
  expect: {verdict: illegal, cites: ["3.5.1"]}
- id: sc-002
  title: A ship leaves a cloud at full speed
  move: {ruleset: sc, action: move, facts: {ship: scout, speed: 4, starts_in_cloud: true, route: [empty, empty, empty, empty]}}
  expect: {verdict: legal, cites: ["3.5.3"]}
- id: sc-003
  title: Exactly eight hexes are in range
  move: {ruleset: sc, action: move, facts: {ship: corvette, speed: 2, hexes: 2, unlimited_range: false, post_distance: 8}}
  expect: {verdict: legal, cites: ["3.6.1"]}
- id: sc-004
  title: A colony without a post gives no range
  move: {ruleset: sc, action: move, facts: {ship: corvette, speed: 2, hexes: 2, unlimited_range: false, post_distance: 9, entry_distance: 14, colony_distance: 3}}
  expect: {verdict: illegal, cites: ["3.6.1"]}
- id: sc-005
  title: In a tournament any colony gives range
  move: {ruleset: sc, action: move, with: [tournament], facts: {ship: corvette, speed: 2, hexes: 2, unlimited_range: false, entry_distance: 14, colony_distance: 3}}
  expect: {verdict: legal, cites: ["3.10.6"]}
- id: sc-006
  title: A scout goes beyond range
  move: {ruleset: sc, action: move, facts: {ship: scout, speed: 2, hexes: 2, unlimited_range: false, post_distance: 13}}
  expect: {verdict: legal, cites: ["3.6.6"]}
- id: sc-007
  title: A besieged post gives no range
  move: {ruleset: sc, action: move, facts: {ship: fighter, speed: 2, hexes: 2, unlimited_range: false, post_distance: 10, besieged_post_distance: 4, entry_distance: 15}}
  expect: {verdict: illegal, cites: ["4.3.2", "3.6.1"]}
- id: sc-008
  title: Ten hexes out turns on unlimited range
  move: {ruleset: sc, action: move, facts: {ship: fighter, speed: 4, hexes: 3, post_distance: 10, unlimited_range: null}}
  expect: {verdict: needs-facts, cites: ["3.6.1", "3.6.4"], asks: unlimited_range}
- id: sc-011
  title: The entry hex counts
  move: {ruleset: sc, action: move, facts: {ship: corvette, entry: own-entry-hex, hexes: 3}}
  expect: {verdict: illegal, cites: ["3.4.2", "3.3.4"]}
  figure_names: {hexes_moved: hexes}
- id: sc-013
  title: A ship is redirected in passing
  move: {ruleset: sc, action: set-destination, facts: {position: passing-through-a-star, destination: another-star, unlimited_communications: false}}
  expect: {verdict: legal, cites: ["3.7.3"]}
- id: sc-014
  title: A withdrawing ship cannot turn back
  move: {ruleset: sc, action: set-destination, facts: {destination: star-last-left, unlimited_communications: false}}
  expect: {verdict: illegal, cites: ["3.7.4"]}
- id: sc-015
  title: Communications allow turning back
  move: {ruleset: sc, action: set-destination, facts: {position: between-stars, destination: star-last-left, unlimited_communications: true}}
  expect: {verdict: legal, cites: ["3.7.6"]}
# Model-written disputes, set down from the rulebook before they were ruled on.
- id: sc-r1-05
  title: No moving after exploring
  move:
    ruleset: sc
    action: move
    facts: {ship: corvette, hexes: 1, later_activity_begun: true}
  expect: {verdict: illegal, cites: ["3.1.2|3.11.1"]}
- id: sc-r1-06
  title: The entry hex uses up a hex of speed
  move:
    ruleset: sc
    action: move
    facts: {ship: scout, speed: 3, entry: own-entry-hex, hexes: 4}
  expect: {verdict: illegal, cites: ["3.4.2"], figures: {max_hexes: 3}}
- id: sc-r1-07
  title: Leaving one cloud gives no run into another
  move:
    ruleset: sc
    action: move
    facts: {ship: scout, speed: 5, starts_in_cloud: true, route: [{kind: empty}, {kind: cloud, next_to_start: false}]}
  expect: {verdict: illegal, cites: ["3.5.1"]}
- id: sc-r1-08
  title: Eight hexes past the entry hex is nine from the post
  move:
    ruleset: sc
    action: move
    facts: {ship: corvette, speed: 2, hexes: 2, entry_distance: 8, unlimited_range: false}
  expect: {verdict: illegal, cites: ["3.6.2|3.6.1"]}
- id: sc-r1-09
  title: A besieged post gives no range
  move:
    ruleset: sc
    action: move
    facts: {ship: fighter, speed: 2, hexes: 1, besieged_post_distance: 3, entry_distance: 15, unlimited_range: false}
  expect: {verdict: illegal, cites: ["4.3.2"]}
- id: sc-r1-10
  title: A tournament traces range to any colony
  move:
    ruleset: sc
    action: move
    with: [tournament]
    facts: {ship: colony-transport, speed: 3, hexes: 3, colony_distance: 8, entry_distance: 20, unlimited_range: false}
  expect: {verdict: legal, cites: ["3.10.6"]}
- id: sc-r1-11
  title: A ship passing a star takes new orders
  move:
    ruleset: sc
    action: set-destination
    facts: {position: passing-through-a-star, destination: another-star, unlimited_communications: false}
  expect: {verdict: legal, cites: ["3.7.3"]}
- id: sc-r1-12
  title: With communications a ship may turn back
  move:
    ruleset: sc
    action: set-destination
    facts: {position: between-stars, destination: star-last-left, unlimited_communications: true}
  expect: {verdict: legal, cites: ["3.7.6"]}
- id: sc-r1-13
  title: A lone enemy transport halts a warship
  move:
    ruleset: sc
    action: move
    facts: {ship: corvette, speed: 4, route: [empty, {kind: star, enemy_ships: true}, empty, empty]}
  expect: {verdict: illegal, cites: ["3.8.3"]}
- id: sc-r1-37
  title: Five hexes turn on the speed
  move:
    ruleset: sc
    action: move
    facts: {ship: scout, hexes: 5, speed: null}
  expect: {verdict: needs-facts, cites: ["3.3.4"]}
- id: sc-r2-05
  title: A besieged colony gives no range in a tournament
  move: {ruleset: sc, action: move, with: [tournament], facts: {speed: 4, ship: fighter, hexes: 3, besieged_post_distance: 5, colony_distance: 9, entry_distance: 14}}
  expect: {verdict: illegal, cites: [4.3.2, 3.6.1|3.10.6], figures: {distance: 9}}
- id: sc-r2-06
  title: Out of a cloud to the edge of tournament range
  move: {ruleset: sc, action: move, with: [tournament], facts: {speed: 3, ship: colony-transport, starts_in_cloud: true, route: [empty, empty, empty], colony_distance: 8, entry_distance: 13}}
  expect: {verdict: legal, cites: [3.10.6, 3.5.3], figures: {distance: 8, max_hexes: 3}}
- id: sc-r2-07
  title: A colony with no post gives no range in the ordinary game
  move: {ruleset: sc, action: move, facts: {speed: 4, ship: corvette, hexes: 4, colony_distance: 3, post_distance: 10}}
  expect: {verdict: illegal, cites: [3.6.1], figures: {distance: 10}}
- id: sc-r2-08
  title: Out of one cloud and into a distant one
  move: {ruleset: sc, action: move, facts: {speed: 5, ship: scout, starts_in_cloud: true, route: [empty, empty, cloud]}}
  expect: {verdict: illegal, cites: [3.5.1]}
- id: sc-r2-09
  title: One transport at a star stops a death star
  move: {ruleset: sc, action: move, facts: {speed: 6, ship: death-star, unlimited_range: true, starts_in_cloud: true, route: [{kind: empty, enemy_ships: true}, {kind: star, enemy_ships: true}, empty, empty]}}
  expect: {verdict: illegal, cites: [3.8.3]}
- id: sc-r2-10
  title: Past enemy ships and an enemy colony, with new orders at the star
  move: {ruleset: sc, action: move, facts: {speed: 4, ship: scout, route: [{kind: empty, enemy_ships: true}, {kind: star, enemy_ships: false}, empty, empty], position: passing-through-a-star, destination: another-star, extra_hexes: 0}}
  expect: {verdict: legal, cites: [3.7.3, 3.8.2], figures: {max_hexes: 4}}
- id: sc-r2-11
  title: No detour around a fleet between stars
  move: {ruleset: sc, action: choose-route, facts: {route_length: 7, shortest_length: 6, avoids: enemy-ships-between-stars}}
  expect: {verdict: illegal, cites: [3.7.2]}
- id: sc-r2-12
  title: Turning back between stars with Unlimited Ship Communications
  move: {ruleset: sc, action: move, facts: {position: between-stars, destination: star-last-left, unlimited_communications: true, ship: corvette, speed: 3, hexes: 3, post_distance: 8}}
  expect: {verdict: legal, cites: [3.7.6], figures: {distance: 8}}
- id: sc-r3-07
  title: Speed 3 gives the entry hex and two more
  move:
    ruleset: sc
    action: move
    facts: {ship: corvette, speed: 3, entry: own-entry-hex, hexes: 3, position: entering-the-map, destination: another-star,
      extra_hexes: 0}
  expect: {verdict: legal, cites: [3.4.2], figures: {max_hexes: 3}}
- id: sc-r3-08
  title: An unused entry hex is still not yours
  move:
    ruleset: sc
    action: move
    facts: {ship: scout, speed: 2, entry: another-hex, hexes: 2}
  expect: {verdict: illegal, cites: [3.4.1]}
- id: sc-r3-09
  title: A ship in cloud stops in the next cloud hex
  move:
    ruleset: sc
    action: move
    facts: {ship: fighter, speed: 6, starts_in_cloud: true, route: [cloud, empty]}
  expect: {verdict: illegal, cites: [3.5.1|3.5.2], figures: {max_hexes: 1}}
- id: sc-r3-10
  title: The eighth hex from the board edge is in range
  move:
    ruleset: sc
    action: move
    facts: {ship: colony-transport, speed: 4, hexes: 3, entry_distance: 7, unlimited_range: false, extra_hexes: 0}
  expect: {verdict: legal, cites: [3.6.2], figures: {range: 8}}
- id: sc-r3-11
  title: A distant scout passes a death star between stars
  move:
    ruleset: sc
    action: move
    facts: {ship: scout, speed: 5, post_distance: 16, unlimited_range: false, extra_hexes: 0, route: [empty, {
          kind: empty, enemy_ships: true}, empty, empty, empty]}
  expect: {verdict: legal, cites: [3.6.6|3.6.1, 3.8.2]}
- id: sc-r3-12
  title: With one post besieged, the other's distance decides
  move:
    ruleset: sc
    action: move
    facts: {ship: fighter, speed: 3, hexes: 3, besieged_post_distance: 4, post_distance: null, unlimited_range: false,
      extra_hexes: 0}
  expect: {verdict: needs-facts, cites: [3.6.1|4.3.2]}
- id: sc-r3-13
  title: Unlimited range does not redirect a ship between stars
  move:
    ruleset: sc
    action: move
    facts: {ship: death-star, speed: 5, hexes: 5, unlimited_range: true, unlimited_communications: false, position: between-stars,
      destination: another-star}
  expect: {verdict: illegal, cites: [3.7.1]}
- id: sc-r3-14
  title: A scout is redirected while passing a star
  move:
    ruleset: sc
    action: move
    facts: {ship: scout, speed: 4, route: [empty, star, empty, empty], position: passing-through-a-star, destination: another-star,
      extra_hexes: 0, unlimited_communications: false}
  expect: {verdict: legal, cites: [3.7.3]}
- id: sc-r3-15
  title: A detour avoids a star with an enemy fighter
  move:
    ruleset: sc
    action: move
    facts: {ship: scout, speed: 3, hexes: 3, extra_hexes: 1, avoids: star-with-enemy-ships, unlimited_communications: false}
  expect: {verdict: legal, cites: [3.7.2]}
- id: sc-r3-16
  title: Missile bases do not stop a passing ship
  move:
    ruleset: sc
    action: move
    facts: {ship: death-star, speed: 5, unlimited_range: true, extra_hexes: 0, route: [empty, {kind: star, enemy_ships: false},
        empty, empty, empty]}
  expect: {verdict: legal, cites: [3.8.3]}
- id: sc-r3-19
  title: A loyal but conquered colony holds no post
  move:
    ruleset: sc
    action: place-command-post
    facts: {occupant: your-colony-held-by-a-conqueror, spare_counter: true}
  expect: {verdict: illegal, cites: [3.6.2|3.6.3]}
# Model-written cases of rulings that were once wrong, and their relatives.
- id: sc-first-turn-zero-hexes
  title: Entering the map takes a hex
  move: {ruleset: sc, action: move, facts: {entry: own-entry-hex, hexes: 0}}
  expect: {verdict: illegal, cites: [3.4.1, 3.4.2]}
- id: sc-move-speed-listed
  title: Speed follows from the technologies
  move: {ruleset: sc, action: move, facts: {hexes: 4, technologies: [speed-3, speed-4]}}
  expect: {verdict: legal, cites: ["3.3.4"], figures: {speed: 4}}
- id: sc-move-speed-unresearched
  title: A speed needs its technology
  move: {ruleset: sc, action: move, facts: {hexes: 4, speed: 4, technologies: [speed-3]}}
  expect: {verdict: illegal, cites: ["3.3.5"]}
- id: sc-move-range-listed
  title: Unlimited range follows from the technologies
  move: {ruleset: sc, action: move, facts: {hexes: 2, ship: corvette, post_distance: 12, technologies: [unlimited-ship-range]}}
  expect: {verdict: legal, cites: ["3.6.4"]}
- id: sc-move-no-post
  title: Having no post brings range up
  move: {ruleset: sc, action: move, facts: {hexes: 2, ship: corvette, has_post: false}}
  expect: {verdict: needs-facts, cites: ["3.6.1"], asks: entry_distance}
- id: sc-move-longer-route
  title: A move's route is measured too
  move: {ruleset: sc, action: move, facts: {hexes: 2, route_length: 7, shortest_length: 5}}
  expect: {verdict: illegal, cites: ["3.7.2"]}
- id: sc-move-first-turn
  title: In turn 1 the entry is asked
  move: {ruleset: sc, action: move, facts: {hexes: 2, turn: 1}}
  expect: {verdict: needs-facts, cites: ["3.4.1"], asks: entry}
- id: sc-move-enters-late
  title: The fleet cannot enter in turn 2
  move: {ruleset: sc, action: move, facts: {hexes: 2, turn: 2, entry: own-entry-hex}}
  expect: {verdict: illegal, cites: ["3.4.1"]}
- id: sc-move-after-the-end
  title: Nothing moves in turn 45
  move: {ruleset: sc, action: move, facts: {hexes: 2, turn: 45}}
  expect: {verdict: illegal, cites: ["3.1.1"]}
- id: sc-destination-kept
  title: A passing ship may keep its destination
  move: {ruleset: sc, action: set-destination, facts: {position: passing-through-a-star, destination: none}}
  expect: {verdict: legal, cites: ["3.7.3"]}
- id: sc-post-switched-needs-no-counter
  title: A switched post brings its own counter
  move: {ruleset: sc, action: place-command-post, facts: {occupant: your-colony, switched: true, spare_counter: false}}
  expect: {verdict: legal, cites: ["3.6.3"]}
- id: sc-post-supply-opens-check
  title: The size of the set asks for the posts in use
  move: {ruleset: sc, action: place-command-post, facts: {occupant: your-colony, posts_provided: 4}}
  expect: {verdict: needs-facts, cites: ["3.6.5"], asks: posts}
- id: sc-speed-never-below-start
  title: No ship is slower than the starting speed
  move: {ruleset: sc, action: move, facts: {hexes: 2, speed: 1}}
  expect: {verdict: legal, cites: ["3.3.4"]}
- id: sc-speed-of-best-technology
  title: The best technology owned sets the speed
  move: {ruleset: sc, action: move, facts: {hexes: 5, speed: 3, technologies: [speed-5]}}
  expect: {verdict: legal, cites: ["3.3.4"]}
- id: sc-stand-still-after-exploring
  title: Standing still is no late move
  move: {ruleset: sc, action: move, facts: {hexes: 0, later_activity_begun: true}}
  expect: {verdict: legal, cites: ["3.3.1"]}
- id: sc-detour-as-slow
  title: A way around that takes as many turns saves no time
  move: {ruleset: sc, action: choose-route, facts: {extra_hexes: 2, turns_around: 4, turns_through: 4}}
  expect: {verdict: illegal, cites: ["3.7.2"]}
- id: sc-detour-timed
  title: A way around that saves a turn is allowed
  move: {ruleset: sc, action: move, facts: {hexes: 2, extra_hexes: 2, turns_around: 3, turns_through: 4}}
  expect: {verdict: legal, cites: ["3.7.2"]}
- id: sc-detour-half-timed
  title: One timing has the other asked
  move: {ruleset: sc, action: choose-route, facts: {extra_hexes: 2, turns_around: 3}}
  expect: {verdict: needs-facts, cites: ["3.7.2"]}
- id: sc-post-on-freed-colony
  title: An unguarded conquest can hold its founder's post
  move: {ruleset: sc, action: place-command-post, facts: {occupant: your-colony-held-by-a-conqueror, enemy_warships: 0}}
  expect: {verdict: legal, cites: ["4.4.6"]}
