import fc from "fast-check";

// Every run tries the same cases, so a failure can be repeated. PROPERTY_SEED tries others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 2026) });
