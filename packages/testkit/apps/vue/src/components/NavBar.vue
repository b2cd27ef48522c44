<template>
  <header class="bar">
    <img src="/logo.svg" alt="" width="28" height="28" />
    <strong class="title">Trail Club</strong>
    <nav class="links">
      <RouterLink to="/">Home</RouterLink>
      <RouterLink to="/trails">Trails</RouterLink>
      <RouterLink to="/events">Events</RouterLink>
      <RouterLink to="/join">Join</RouterLink>
    </nav>
  </header>
</template>

<style scoped>
.bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px;
  padding: 12px 16px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}

.title {
  font-size: 18px;
}

.links {
  display: flex;
  gap: 16px;
}

.links a {
  color: var(--muted);
  text-decoration: none;
}

.links .router-link-active {
  color: var(--accent);
  font-weight: 700;
}

@media (min-width: 600px) {
  .links {
    margin-left: auto;
  }
}
</style>
