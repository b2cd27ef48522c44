<script setup>
defineProps({ title: String });
</script>

<template>
  <section class="card">
    <h2 class="title">{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
.card {
  padding: 16px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
}

.title {
  margin: 0 0 8px;
  font-size: 20px;
}
</style>
