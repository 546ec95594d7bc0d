# Model-written moves whose ruling must name the rule that permits or decides them.
- id: hf2-permissions-freighter-how-far
  title: A bare freighter move asks how far
  move: {ruleset: hf2, action: fly, facts: {craft: freighter}}
  expect: {verdict: needs-facts, cites: [17.0A], asks: burns}
- id: hf2-permissions-rocket-how-far
  title: A bare rocket move asks how far
  move: {ruleset: hf2, action: fly, facts: {craft: rocket}}
  expect: {verdict: needs-facts, cites: [17.0A], asks: burns}
- id: hf2-permissions-freighter-one-burn
  title: A freighter makes its one burn
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, burns: 1}}
  expect: {verdict: legal, cites: ["18.4"], says: Within its load limit}
- id: hf2-permissions-gw-hauls-16
  title: A GW rocket moves 16
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, thruster: gw, dry_mass: 16}}
  expect: {verdict: legal, cites: ["17.0"], says: A GW rocket moves with a dry mass}
- id: hf2-permissions-cruiser
  title: A cruiser pivots for free
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, cruiser_bonus: 1, free_pivots_taken: 1}}
  expect: {verdict: legal, cites: [18.4B], says: as many free pivots}
- id: hf2-permissions-antimatter
  title: Red's rocket pivots for free
  move: {ruleset: hf2, action: fly, facts: {craft: rocket, player: red, bernal_promoted: true, free_pivots_taken: 1}}
  expect: {verdict: legal, cites: [19.5A], says: one free pivot}
- id: hf2-permissions-lander-is-a-rocket
  title: A lander is taken to be a rocket
  move: {ruleset: hf2, action: land, facts: {site.size: 4, net_thrust: 3}}
  expect: {verdict: illegal, cites: [17.0A], says: thrust of 3 is not above size 4}
- id: hf2-permissions-no-thrust-no-landing
  title: Lander fuel does not move a rocket of thrust 0
  move: {ruleset: hf2, action: land, facts: {site.size: 3, net_thrust: 0, method: lander-fuel}}
  expect: {verdict: illegal, cites: [17.0A], says: needs a modified thrust of 1}
- id: hf2-permissions-lander-fuel
  title: Lander fuel makes up for thrust
  move: {ruleset: hf2, action: land, facts: {site.size: 3, net_thrust: 3, method: lander-fuel}}
  expect: {verdict: legal, cites: [17.0A], says: Lander fuel}
- id: hf2-permissions-bernal-lands
  title: A Bernal lands on size 1
  move: {ruleset: hf2, action: land, facts: {craft: bernal, site.size: 1, net_thrust: 2}}
  expect: {verdict: legal, cites: [19.5B], says: as any rocket does}
- id: hf2-permissions-own-isotope
  title: A GW thruster runs on its isotope
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: gw, last_fuel: isotope}}
  expect: {verdict: legal, cites: [17.0D], says: may be activated after}
- id: hf2-permissions-zubrin-water
  title: The Zubrin takes water without the module
  move: {ruleset: hf2, action: activate-thruster, without: [gw-thruster], facts: {thruster: zubrin, last_fuel: water}}
  expect: {verdict: legal, cites: [14.2B], says: needs no isotope}
- id: hf2-permissions-robot-built
  title: A robot is built
  move: {ruleset: hf2, action: et-produce, facts: {card: robot-colonist, spectral_type: D, site.spectral_type: D}}
  expect: {verdict: legal, cites: ["20.2"]}
- id: hf2-permissions-gw-built
  title: A first GW thruster is built
  move: {ruleset: hf2, action: et-produce, facts: {card: gw-thruster, spectral_type: D, site.spectral_type: D}}
  expect: {verdict: legal, cites: ["21.1"]}
- id: hf2-permissions-white-boost
  title: A generator is boosted
  move: {ruleset: hf2, action: boost, facts: {card: generator}}
  expect: {verdict: legal, cites: [14.2E], says: may be boosted from Earth}
- id: hf2-permissions-retired-in-leo
  title: A colonist retires in LEO
  move: {ruleset: hf2, action: decommission, facts: {card: colonist, in_leo: true}}
  expect: {verdict: legal, cites: ["20.6"], says: It is no felony}
- id: hf2-permissions-robot-scrapped
  title: A robot is scrapped far from home
  move: {ruleset: hf2, action: decommission, facts: {card: robot-colonist, in_leo: false, emancipator: nobody}}
  expect: {verdict: legal, cites: ["20.6"], says: An unemancipated robot}
- id: hf2-permissions-loads-at-factory
  title: Factory Loading Only at a factory
  move: {ruleset: hf2, action: transfer-cargo, facts: {to_stack: freighter, factory_loading_only: true, place: factory}}
  expect: {verdict: legal, cites: [18.4A], says: may load at a factory}
- id: hf2-permissions-cargo-at-rest
  title: A rocket at rest takes cards
  move: {ruleset: hf2, action: transfer-cargo, facts: {to_stack: rocket}}
  expect: {verdict: legal, cites: ["17.0"], says: A stack at rest holds}
- id: hf2-permissions-luna-with-five
  title: Five players open Luna
  move: {ruleset: hf2, action: industrialize, facts: {site.luna: true, players: 5}}
  expect: {verdict: legal, cites: [14.5D], says: Luna may take a factory}
- id: hf2-permissions-star-dive
  title: An engineer dives through a star
  move: {ruleset: hf2, action: brake, with: [interstellar], facts: {brake: star-dive, icons: [engineer], mass_class: lighter}}
  expect: {verdict: legal, cites: [24.3D], says: with no pilot}
- id: hf2-permissions-teleoperation
  title: A scientist prospects from afar
  move: {ruleset: hf2, action: prospect, facts: {performer: colonist, colonist_specialties: [science], tool: buggy, position: on-site}}
  expect: {verdict: legal, cites: [20.3A]}
- id: hf2-permissions-green-pushes
  title: Green's Bernal pushes its freighter
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, player: green, bernal_promoted: true, bernal_at_home: true, burns: 2}}
  expect: {verdict: legal, cites: ["18.4"], figures: {speed: 2}}
- id: hf2-permissions-white-does-not-push
  title: White's Bernal pushes nothing
  move: {ruleset: hf2, action: fly, facts: {craft: freighter, player: white, bernal_promoted: true, burns: 2}}
  expect: {verdict: illegal, cites: ["18.4"], figures: {speed: 1}}
- id: hf2-permissions-load-limit-means-freighter
  title: A load limit is a freighter's
  move: {ruleset: hf2, action: land, facts: {cargo_mass: 5, load_limit: 4, site.size: 1}}
  expect: {verdict: illegal, cites: ["18.4"]}
- id: hf2-permissions-bernal-not-boosted
  title: The Bernal Card is not boosted
  move: {ruleset: hf2, action: boost, facts: {card: bernal}}
  expect: {verdict: illegal, cites: [19.1A]}
