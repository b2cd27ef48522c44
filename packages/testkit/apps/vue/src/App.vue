<script setup>
import NavBar from './components/NavBar.vue';
</script>

<template>
  <NavBar />
  <main class="content">
    <RouterView />
  </main>
  <footer class="footer">Run by volunteers since 1987.</footer>
</template>

<style scoped>
.content {
  max-width: 960px;
  margin: 0 auto;
  padding: 32px 16px;
}

.footer {
  padding: 24px;
  color: var(--muted);
  text-align: center;
}
</style>
